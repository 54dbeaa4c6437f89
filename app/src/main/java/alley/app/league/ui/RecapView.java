package alley.app.league.ui;

import static alley.app.competitions.words.BowlerTables.averageOrDash;
import static alley.app.tables.CellStyle.NUMBER;
import static alley.app.tables.CellStyle.STRONG;

import alley.app.league.LeagueExplainer;
import alley.app.tables.Column;
import alley.app.tables.Table;
import alley.app.tables.TableCell;
import alley.app.tables.TableFooter;
import alley.app.text.Message;
import alley.app.web.http.Page;
import alley.competition.figures.AverageAndHandicap;
import alley.competition.league.LineUpSpot;
import alley.competition.league.PointContest;
import alley.competition.league.Recap;
import alley.competition.league.TeamGame;
import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A team's scores for one week in full. The lane is empty if it is not known. */
public record RecapView(String team, String lane, Table<?> table) {
    /** One line of the team's card. The name is empty for a vacancy. */
    private record RecapLine(int index, BowlerId bowler, String name, AverageAndHandicap figures) {
        /** A vacancy has no average or handicap to show. */
        String unlessVacant(Function<AverageAndHandicap, Object> fact) {
            return name.isEmpty() ? "" : fact.apply(figures).toString();
        }
    }

    static RecapView of(Recap recap, LeagueExplainer why, Page page) {
        List<RecapLine> lines = new ArrayList<>();
        for (int index = 0; index < recap.starters().size(); index++) {
            BowlerId bowler = recap.scores().rows().get(index).bowler();
            AverageAndHandicap figures = recap.starters().get(index);
            lines.add(new RecapLine(index, bowler, why.labels().of(bowler), figures));
        }
        Table<RecapLine> table = Table.of(lines).withBowlers(RecapLine::name);
        table.name("desk.name", line -> line.name().isEmpty() ? "–" : line.name());
        table.number("league.avg", line -> line.unlessVacant(figures -> averageOrDash(figures.average())))
                .why(line -> line.unlessVacant(figures -> why.of(figures.average())));
        table.number("league.hdcp", line -> line.unlessVacant(AverageAndHandicap::handicap))
                .why(line -> line.unlessVacant(why::handicap));
        addGamesAndSeries(table, recap, why, page);
        table.number("league.points", line -> sum(matchAwards(recap, line)))
                .why(line -> why.of(matchAwards(recap, line)))
                .shownIf(why.rules().hasMatchPoints());
        int lane = recap.card().lane();
        return new RecapView(
                why.labels().numbered(recap.card().team()), lane > 0 ? page.t("board.lane", lane) : "", table);
    }

    /** Adds a column for each game and one for the series, with the team's totals and points under them. */
    private static void addGamesAndSeries(Table<RecapLine> table, Recap recap, LeagueExplainer why, Page page) {
        String pointsWon = page.t("common.in-file", page.t("league.points"), LeagueExplainer.points(recap.points()));
        TableFooter scratch = table.footer(TableCell.of(page.t("league.scratch"), STRONG));
        TableFooter handicap = table.footer(TableCell.of(page.t("desk.handicap"), STRONG));
        TableFooter total = table.footer(TableCell.of(page.t("board.total"), STRONG));
        TableFooter points = table.footer(TableCell.of(pointsWon, STRONG));
        for (int number = 1; number <= recap.games().size(); number++) {
            TeamGame game = recap.games().get(number - 1);
            Column<RecapLine> column = table.number(Message.plain(number), line -> score(game, line, page))
                    .why(line -> whyScore(game, line, why));
            scratch.put(column, TableCell.of(game.scratch(), NUMBER));
            handicap.put(column, TableCell.of(game.handicap(), NUMBER).withWhy(why.handicap(game)));
            total.put(column, TableCell.of(game.total(), NUMBER, STRONG));
            points.put(column, points(recap, number, why));
        }
        Column<RecapLine> series = table.number("board.total", line -> series(recap, line));
        scratch.put(series, TableCell.of(recap.scratch(), NUMBER));
        handicap.put(series, TableCell.of(recap.total() - recap.scratch(), NUMBER));
        total.put(series, TableCell.of(recap.total(), NUMBER, STRONG));
        points.put(series, points(recap, 0, why));
    }

    /** Returns a line's score in a game. A blind or vacancy score is marked as such. */
    private static String score(TeamGame game, RecapLine line, Page page) {
        LineUpSpot spot = game.seatOf(line.index()).orElse(null);
        if (spot == null) {
            return "";
        }
        return spot.score().isBowled()
                ? String.valueOf(spot.pins())
                : page.t("league.in-recap." + spot.score().kind().name(), spot.pins());
    }

    private static String whyScore(TeamGame game, RecapLine line, LeagueExplainer why) {
        LineUpSpot spot = game.seatOf(line.index()).orElse(null);
        return spot == null || spot.score().isBowled() ? "" : why.of(spot);
    }

    private static int series(Recap recap, RecapLine line) {
        Stream<LineUpSpot> spots = recap.games().stream().flatMap(game -> game.seatOf(line.index()).stream());
        return spots.mapToInt(LineUpSpot::pins).sum();
    }

    /** Returns the cell for the points won in a game, where game 0 is the series. */
    private static TableCell points(Recap recap, int game, LeagueExplainer why) {
        List<PointContest> awards =
                recap.awards().stream().filter(award -> award.game() == game).toList();
        return TableCell.of(LeagueExplainer.points(recap.pointsIn(game)), NUMBER)
                .withWhy(why.of(awards));
    }

    private static List<PointContest> matchAwards(Recap recap, RecapLine line) {
        return recap.awards().stream()
                .filter(award -> award.kind() == PointContest.ContestType.MATCH
                        && award.bowler().equals(line.bowler()))
                .toList();
    }

    private static String sum(List<PointContest> awards) {
        return LeagueExplainer.points(
                awards.stream().mapToDouble(PointContest::points).sum());
    }
}
