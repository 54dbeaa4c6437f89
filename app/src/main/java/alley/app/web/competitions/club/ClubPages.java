package alley.app.web.competitions.club;

import static java.util.stream.Collectors.joining;

import alley.app.competitions.Opened;
import alley.app.competitions.club.ClubKind;
import alley.app.competitions.club.LaneDraw;
import alley.app.competitions.words.Labels;
import alley.app.text.Message;
import alley.app.web.competitions.Edits;
import alley.app.web.competitions.FormatPages;
import alley.app.web.competitions.RosterView;
import alley.app.web.competitions.sheet.Figures;
import alley.app.web.competitions.sheet.Figures.Figure;
import alley.app.web.competitions.sheet.HighsView;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.competition.Competition;
import alley.competition.cards.Card;
import alley.competition.cards.Score;
import alley.competition.club.Club;
import alley.competition.club.ClubRank;
import alley.competition.club.ClubStandings;
import alley.competition.figures.Average;
import alley.competition.figures.BowlerSeason;
import alley.competition.figures.BowlerStanding;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A club's own parts of the pages: its sheet, and a night's draw. */
public final class ClubPages implements FormatPages {
    private static final int BOWLERS_A_LANE = 4;

    public record Sheet(Figures night, Figures season, List<HighsView> highs, String chat) {}

    public record Tick(String name, boolean came) {}

    /**
     * A night's draw.
     *
     * @param possible false once anyone has bowled
     */
    public record Draw(
            String path, boolean possible, boolean open, List<Tick> members, int firstLane, int lanes, String date) {}

    @Override
    public void add(Edits edits) {
        edits.onWeek("/draw", (ctx, editing, week) -> {
            List<String> present = new ArrayList<>(ctx.formParams("present"));
            present.addAll(List.of(Fields.text(ctx, "guests").split("[,\n]", -1)));
            LaneDraw.draw(
                    editing.ofKind(Club.KIND),
                    week,
                    present,
                    Fields.number(ctx, "lane"),
                    Fields.number(ctx, "lanes"),
                    Fields.date(ctx, "date"));
        });
    }

    @Override
    public Part sheet(Opened opened, int week, Page page) {
        ClubStandings standings = ClubKind.standings(opened, week);
        Labels labels = opened.labels();
        return new Part(
                "competitions/club/sheet.jte",
                new Sheet(
                        night(standings, labels, page),
                        season(standings, labels, page),
                        HighsView.of(standings, labels, page),
                        ClubKind.chat(standings, labels, page.language())));
    }

    private static Figures night(ClubStandings standings, Labels labels, Page page) {
        Club rules = standings.rules();
        List<Figures.Entry> rows = new ArrayList<>();
        for (ClubRank rank : standings.night()) {
            String games = rank.games().stream()
                    .map(pins -> String.valueOf(rules.withHandicap(pins, rank.handicap())))
                    .collect(joining(" + "));
            rows.add(Figures.Entry.of(
                    Figure.text(rank.place()),
                    Figure.name(labels.of(rank.bowler()))
                            .strong()
                            .small(rank.membership().guest() ? page.t("league.guest") : ""),
                    Figure.text(ClubKind.games(rank)),
                    Figure.number(rank.handicap()),
                    Figure.number(rank.total())
                            .strong()
                            .why(page.t("league.why.club", games, rank.total(), rank.handicap(), rules.cap()))));
        }
        return Figures.of(
                "standings",
                List.of(
                        Figure.text("#"),
                        Figure.text(page.t("desk.name")),
                        Figure.text(page.t("games.title")),
                        Figure.number(page.t("league.hdcp")),
                        Figure.number(page.t("board.total"))),
                rows);
    }

    private static Figures season(ClubStandings standings, Labels labels, Page page) {
        List<Figures.Entry> rows = new ArrayList<>();
        for (BowlerStanding bowler : standings.bowlers()) {
            Average average = bowler.next().average();
            BowlerSeason season = bowler.season();
            String why =
                    season.games() > 0 ? page.t("league.why.OWN", average.value(), season.pins(), season.games()) : "";
            rows.add(Figures.Entry.of(
                    Figure.name(labels.of(bowler.bowler()))
                            .small(bowler.membership().left() ? page.t("league.left") : ""),
                    Figure.of(average).strong().why(why),
                    Figure.number(season.pins()),
                    Figure.number(season.games()),
                    Figure.number(season.bests().game()),
                    Figure.number(season.low()),
                    Figure.number(standings.attendance(bowler))
                            .why(page.t("stats.of", season.nights(), standings.nights()))));
        }
        Stream<Figure> numbers = Stream.of(
                        "stats.average", "league.pins", "stats.games", "league.high", "league.low", "league.attendance")
                .map(key -> Figure.number(page.t(key)));
        return Figures.of(
                "season",
                Stream.concat(Stream.of(Figure.text(page.t("desk.name"))), numbers)
                        .toList(),
                rows);
    }

    @Override
    public Optional<Part> recaps(Opened opened, int week, Page page) {
        return Optional.empty();
    }

    @Override
    public Part lanes(Opened opened, int week, LocalDate today) {
        Competition competition = opened.competition();
        List<Card> cards = opened.season().cards(week).stream()
                .map(card -> competition.format(week).withLineUp(competition, card))
                .toList();
        List<Tick> members = new ArrayList<>();
        competition.rosterIn(week).forEach((bowler, member) -> {
            if (!member.left()) {
                members.add(new Tick(opened.labels().of(bowler), cards.stream().anyMatch(card -> card.names(bowler))));
            }
        });
        boolean possible = opened.season().counted(week).stream()
                .noneMatch(card -> card.hasScores() || card.card().isStarted());
        int lanes = Math.max(1, (members.size() + BOWLERS_A_LANE - 1) / BOWLERS_A_LANE);
        return new Part(
                "competitions/club/draw.jte",
                new Draw(
                        Edits.path(opened.id(), week),
                        possible,
                        competition.week(week).isEmpty(),
                        members,
                        competition.firstLane(),
                        lanes,
                        competition.date(week).orElse(today).toString()));
    }

    @Override
    public Optional<Part> setUp(Opened opened) {
        return Optional.empty();
    }

    @Override
    public List<RosterView.Column> rosterColumns() {
        return List.of(RosterView.Column.HANDICAP, RosterView.Column.GUEST);
    }

    @Override
    public List<Score> marks() {
        return List.of(Score.NONE);
    }

    @Override
    public List<Message> about(Card card, Labels labels) {
        return List.of();
    }

    @Override
    public Map<Integer, Message> sums(Opened opened, int week) {
        return Map.of();
    }
}
