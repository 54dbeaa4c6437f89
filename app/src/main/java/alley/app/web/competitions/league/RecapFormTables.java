package alley.app.web.competitions.league;

import alley.app.competitions.Opened;
import alley.app.competitions.league.LeagueKind;
import alley.app.web.competitions.sheet.Figures;
import alley.app.web.competitions.sheet.Figures.Figure;
import alley.app.web.http.Page;
import alley.competition.cards.Card;
import alley.competition.cards.Row;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.figures.Starter;
import alley.competition.league.League;
import alley.competition.league.LeagueStandings;
import alley.competition.league.Seat;
import alley.competition.league.TeamGame;
import alley.competition.roster.BowlerId;
import alley.competition.roster.TeamId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays out each team's half of a recap form. */
record RecapFormTables(Opened opened, int week, Set<RecapForms.Extra> extras, Page page) {
    RecapForms.Side side(TeamId team) {
        Scorecard card = card(team);
        Card fixture = card.card();
        LeagueStandings before = LeagueKind.standings(opened, week - 1);
        TeamGame forecast = before.nextNight()
                .game(lineUp(card), fixture.opponent().isTeam() ? lineUp(card(fixture.opponent())) : List.of());
        List<Figures.Entry> rows = new ArrayList<>();
        for (Row row : card.rows()) {
            Starter starter = before.starter(row.bowler(), List.of());
            boolean isNew = before.nextNight().hasNewcomer(List.of(row.bowler()));
            Optional<Seat> vacancy = forecast.seats().stream()
                    .filter(seat -> !row.bowler().isSomebody() && !seat.bowler().isSomebody())
                    .findFirst();
            List<Figure> cells = new ArrayList<>(List.of(
                    name(row, rows.size() + 1),
                    vacancy.map(seat -> Figure.number(page.t("league.book", seat.average())))
                            .orElse(isNew ? Figure.box("") : RosterTables.average(starter.average(), page)),
                    isNew
                            ? Figure.box("")
                            : Figure.number(vacancy.map(Seat::handicap).orElse(starter.handicap()))));
            row.scores()
                    .forEach(score -> cells.add(Figure.box(
                            extras.contains(RecapForms.Extra.PRE_BOWLED) && score.isPresent() ? score : "")));
            rows.add(filled(cells));
        }
        rows.add(filled(List.of(Figure.text("").small(page.t("league.substitute")), Figure.box(""), Figure.box(""))));
        Stream.of("league.scratch", "desk.handicap", "board.total", "league.points")
                .forEach(key -> rows.add(filled(List.of(Figure.text(page.t(key)).heading(3)))));
        List<String> about = new ArrayList<>(List.of(
                before.nextNight().hasNewcomer(lineUp(card))
                        ? page.t("league.figures-on-the-night")
                        : page.t("league.team-figures", forecast.averages(), forecast.handicap())));
        if (fixture.lane() > 0) {
            about.add(0, page.t("board.lane", fixture.lane()));
        }
        if (fixture.date() != null && !opened.competition().date(week).equals(Optional.of(fixture.date()))) {
            about.add(page.day(fixture.date()));
        }
        return new RecapForms.Side(
                opened.labels().numbered(team), String.join(" · ", about), Figures.of("", head(), rows));
    }

    private League rules() {
        return League.of(opened.competition(), week);
    }

    private Scorecard card(TeamId team) {
        Card card = opened.season().cards(week).stream()
                .filter(each -> each.team().equals(team))
                .findFirst()
                .orElse(Card.fixture(week, null, 0, team, TeamId.NONE));
        return opened.season()
                .besideLanes(week, List.of(rules().withLineUp(opened.competition(), card)))
                .get(0);
    }

    /** Those who are in its first game, or are still to bowl it. */
    private List<BowlerId> lineUp(Scorecard card) {
        return card.rows().stream()
                .filter(row -> !row.score(0).equals(Score.NONE))
                .limit(rules().teamSize())
                .map(Row::bowler)
                .toList();
    }

    private Figure name(Row row, int position) {
        String name = row.bowler().isSomebody() ? opened.labels().of(row.bowler()) : page.t("league.kind.VACANT");
        String number = opened.competition()
                .member(row.bowler())
                .map(member -> member.profile().number())
                .orElse("");
        return Figure.name((extras.contains(RecapForms.Extra.POSITIONS) ? position + ". " : "") + name)
                .small(extras.contains(RecapForms.Extra.NUMBERS) ? number : "");
    }

    private List<Figure> head() {
        List<Figure> head = new ArrayList<>(List.of(
                Figure.text(page.t("desk.name")),
                Figure.number(page.t("league.avg")),
                Figure.number(page.t("league.hdcp"))));
        IntStream.rangeClosed(1, rules().games()).forEach(game -> head.add(Figure.number(game)));
        head.add(Figure.number(page.t("board.total")));
        head.addAll(
                extras.contains(RecapForms.Extra.MATCH_POINTS)
                        ? List.of(Figure.number(page.t("league.points")))
                        : List.of());
        return head;
    }

    /** A row with empty boxes to its end. */
    private Figures.Entry filled(List<Figure> start) {
        int left = head().size() - start.stream().mapToInt(Figure::span).sum();
        return new Figures.Entry(
                "",
                Stream.concat(start.stream(), Collections.nCopies(left, Figure.box("")).stream())
                        .toList());
    }
}
