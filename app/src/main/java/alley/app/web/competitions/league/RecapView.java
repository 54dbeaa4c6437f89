package alley.app.web.competitions.league;

import alley.app.competitions.league.Workings;
import alley.app.web.competitions.sheet.Figures;
import alley.app.web.competitions.sheet.Figures.Figure;
import alley.app.web.http.Page;
import alley.competition.figures.Starter;
import alley.competition.league.Award;
import alley.competition.league.Recap;
import alley.competition.league.Seat;
import alley.competition.league.TeamGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One team's night in full. The lane is empty if it is not known. */
public record RecapView(String team, String lane, Figures table) {
    static RecapView of(Recap recap, Workings why, Page page) {
        List<Figure> head = new ArrayList<>(List.of(
                Figure.text(page.t("desk.name")),
                Figure.number(page.t("league.avg")),
                Figure.number(page.t("league.hdcp"))));
        IntStream.rangeClosed(1, recap.games().size()).forEach(game -> head.add(Figure.number(game)));
        head.add(Figure.number(page.t("board.total")));
        List<Figures.Entry> rows = new ArrayList<>();
        boolean hasMatches = why.rules().points().match() + why.rules().points().seriesMatch() > 0;
        head.addAll(hasMatches ? List.of(Figure.number(page.t("league.points"))) : List.of());
        for (int row = 0; row < recap.starters().size(); row++) {
            rows.add(bowler(recap, row, hasMatches, why, page));
        }
        rows.add(sum(
                page.t("league.scratch"),
                recap.games().stream().map(game -> Figure.number(game.scratch())),
                Figure.number(recap.scratch())));
        rows.add(sum(
                page.t("desk.handicap"),
                recap.games().stream()
                        .map(game -> Figure.number(game.handicap()).why(why.handicap(game))),
                Figure.number(recap.total() - recap.scratch())));
        rows.add(sum(
                page.t("board.total"),
                recap.games().stream().map(game -> Figure.number(game.total()).strong()),
                Figure.number(recap.total()).strong()));
        rows.add(sum(
                page.t("common.in-file", page.t("league.points"), Workings.points(recap.points())),
                IntStream.rangeClosed(1, recap.games().size()).mapToObj(game -> points(recap, game, why)),
                points(recap, 0, why)));
        int lane = recap.card().lane();
        return new RecapView(
                why.labels().numbered(recap.card().team()),
                lane > 0 ? page.t("board.lane", lane) : "",
                Figures.of("", head, rows));
    }

    private static Figures.Entry bowler(Recap recap, int row, boolean hasMatches, Workings why, Page page) {
        String name = why.labels().of(recap.scores().rows().get(row).bowler());
        Starter starter = recap.starters().get(row);
        List<Figure> cells = new ArrayList<>(
                name.isEmpty()
                        ? List.of(Figure.name("–"), Figure.text(""), Figure.text(""))
                        : List.of(
                                Figure.name(name),
                                Figure.of(starter.average()).why(why.of(starter.average())),
                                Figure.number(starter.handicap()).why(why.handicap(starter))));
        int total = 0;
        for (TeamGame game : recap.games()) {
            Optional<Seat> seat = game.seatOf(row);
            cells.add(seat.map(taken -> score(taken, why, page)).orElse(Figure.number("")));
            total += seat.map(Seat::pins).orElse(0);
        }
        cells.add(Figure.number(total));
        if (hasMatches) {
            List<Award> own = recap.awards().stream()
                    .filter(award -> award.kind() == Award.Kind.MATCH
                            && award.bowler()
                                    .equals(recap.scores().rows().get(row).bowler()))
                    .toList();
            cells.add(Figure.number(Workings.points(
                            own.stream().mapToDouble(Award::points).sum()))
                    .why(why.of(own)));
        }
        return new Figures.Entry(name, cells);
    }

    /** A score that is not the bowler's own says what kind it is. */
    private static Figure score(Seat seat, Workings why, Page page) {
        return seat.score().isBowled()
                ? Figure.number(seat.pins())
                : Figure.number(page.t("league.in-recap." + seat.score().kind().name(), seat.pins()))
                        .why(why.of(seat));
    }

    /** Game 0 is the series. */
    private static Figure points(Recap recap, int game, Workings why) {
        List<Award> awards =
                recap.awards().stream().filter(award -> award.game() == game).toList();
        return Figure.number(Workings.points(recap.pointsIn(game))).why(why.of(awards));
    }

    private static Figures.Entry sum(String title, Stream<Figure> games, Figure total) {
        List<Figure> cells = new ArrayList<>(List.of(Figure.text(title).heading(3)));
        games.forEach(cells::add);
        cells.add(total);
        return new Figures.Entry("", cells);
    }
}
