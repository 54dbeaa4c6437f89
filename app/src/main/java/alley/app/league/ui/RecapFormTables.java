package alley.app.league.ui;

import static alley.app.tables.CellStyle.BOX;
import static alley.app.tables.CellStyle.NUMBER;
import static alley.app.tables.CellStyle.STRONG;

import alley.app.competitions.CompetitionSnapshot;
import alley.app.league.LeagueModule;
import alley.app.league.ui.RecapForms.RecapFormOption;
import alley.app.tables.Column;
import alley.app.tables.Table;
import alley.app.tables.TableCell;
import alley.app.tables.TableFooter;
import alley.app.text.Message;
import alley.app.web.http.Page;
import alley.competition.cards.Card;
import alley.competition.cards.CardRow;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.figures.AverageAndHandicap;
import alley.competition.league.League;
import alley.competition.league.LeagueStandings;
import alley.competition.league.LineUpSpot;
import alley.competition.league.TeamGame;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Member;
import alley.competition.roster.TeamId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Lays out each team's half of a recap form. */
record RecapFormTables(CompetitionSnapshot snapshot, int week, Set<RecapFormOption> extras, Page page) {
    /** A bowler's line. {@code isNew} means no average yet, so that the handicap is written in by hand. */
    private record FormLine(int position, CardRow scores, String average, int handicap, boolean isNew) {}

    RecapForms.TeamForm teamForm(TeamId team) {
        Scorecard card = card(team);
        Card fixture = card.card();
        LeagueStandings before = LeagueModule.standings(snapshot, week - 1);
        TeamGame forecast = before.nextNight()
                .game(lineUp(card), fixture.opponent().isTeam() ? lineUp(card(fixture.opponent())) : List.of());
        List<FormLine> lines = new ArrayList<>();
        for (CardRow row : card.rows()) {
            AverageAndHandicap figures = before.averageAndHandicap(row.bowler(), List.of());
            boolean isNew = before.nextNight().hasNewcomer(List.of(row.bowler()));
            Optional<LineUpSpot> vacancy = forecast.seats().stream()
                    .filter(spot -> !row.bowler().isSomebody() && !spot.bowler().isSomebody())
                    .findFirst();
            String average = isNew ? "" : RosterTables.average(figures.average(), page);
            if (vacancy.isPresent()) {
                average = page.t("league.book", vacancy.get().average());
            }
            int handicap = vacancy.map(LineUpSpot::handicap).orElse(figures.handicap());
            lines.add(new FormLine(lines.size() + 1, row, average, handicap, isNew));
        }
        List<String> about = new ArrayList<>(List.of(
                before.nextNight().hasNewcomer(lineUp(card))
                        ? page.t("league.figures-on-the-night")
                        : page.t("league.team-figures", forecast.averages(), forecast.handicap())));
        if (fixture.lane() > 0) {
            about.add(0, page.t("board.lane", fixture.lane()));
        }
        if (fixture.date() != null && !snapshot.competition().date(week).equals(Optional.of(fixture.date()))) {
            about.add(page.day(fixture.date()));
        }
        return new RecapForms.TeamForm(snapshot.labels().numbered(team), String.join(" · ", about), table(lines));
    }

    private League rules() {
        return League.of(snapshot.competition(), week);
    }

    private Scorecard card(TeamId team) {
        Card card = snapshot.results().cards(week).stream()
                .filter(each -> each.team().equals(team))
                .findFirst()
                .orElse(Card.fixture(week, null, 0, team, TeamId.NONE));
        Card withLineUp = snapshot.competition().cardRules(week).withLineUp(snapshot.competition(), card);
        return snapshot.results().besideLanes(week, List.of(withLineUp)).get(0);
    }

    /** Returns the bowlers who bowled the card's first game, or are still to bowl it. */
    private List<BowlerId> lineUp(Scorecard card) {
        return card.rows().stream()
                .filter(row -> !row.score(0).equals(Score.NONE))
                .limit(rules().teamSize())
                .map(CardRow::bowler)
                .toList();
    }

    private Table<?> table(List<FormLine> lines) {
        Table<FormLine> table = Table.of(lines);
        table.name("desk.name", this::name).note(this::memberNumber);
        Column<FormLine> average = table.number("league.avg", FormLine::average)
                .styleIf(BOX, line -> line.average().isEmpty());
        Column<FormLine> handicap = table.number("league.hdcp", line -> line.isNew() ? "" : line.handicap())
                .styleIf(BOX, FormLine::isNew);
        List<Column<FormLine>> boxes = new ArrayList<>();
        for (int game : IntStream.range(0, rules().games()).toArray()) {
            Message heading = Message.plain(game + 1);
            boxes.add(table.number(heading, line -> preBowled(line.scores().score(game))));
        }
        boxes.add(table.number("board.total", line -> ""));
        boxes.add(table.number("league.points", line -> "").shownIf(extras.contains(RecapFormOption.MATCH_POINTS)));
        boxes.forEach(column -> column.style(BOX));

        TableCell emptyBox = TableCell.of("", NUMBER, BOX);
        TableFooter substitute = table.footer(TableCell.of("").withNote(page.t("league.substitute")));
        substitute.put(average, emptyBox);
        substitute.put(handicap, emptyBox);
        boxes.forEach(column -> substitute.put(column, emptyBox));
        for (String key : List.of("league.scratch", "desk.handicap", "board.total", "league.points")) {
            TableFooter sum = table.footer(TableCell.of(page.t(key), STRONG));
            boxes.forEach(column -> sum.put(column, emptyBox));
        }
        return table;
    }

    private String name(FormLine line) {
        BowlerId bowler = line.scores().bowler();
        String name = bowler.isSomebody() ? snapshot.nameOf(bowler) : page.t("league.kind.VACANT");
        return extras.contains(RecapFormOption.POSITIONS) ? line.position() + ". " + name : name;
    }

    private String memberNumber(FormLine line) {
        Optional<Member> member = snapshot.competition().member(line.scores().bowler());
        return extras.contains(RecapFormOption.NUMBERS) && member.isPresent()
                ? member.get().profile().number()
                : "";
    }

    /** A score that was bowled in advance is printed in its box, if the host asked for that. */
    private String preBowled(Score score) {
        return extras.contains(RecapFormOption.PRE_BOWLED) && score.isPresent() ? score.toString() : "";
    }
}
