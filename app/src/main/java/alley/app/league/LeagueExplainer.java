package alley.app.league;

import static java.util.stream.Collectors.joining;

import alley.app.competitions.rules.Numbers;
import alley.app.competitions.words.Labels;
import alley.app.text.Language;
import alley.competition.figures.Average;
import alley.competition.figures.AverageAndHandicap;
import alley.competition.figures.Handicap;
import alley.competition.league.League;
import alley.competition.league.LeagueSettings;
import alley.competition.league.LineUpSpot;
import alley.competition.league.PointContest;
import alley.competition.league.TeamGame;
import alley.competition.league.TeamSeason;
import java.util.List;
import java.util.function.Function;

/** The arithmetic behind a league's figures, in words. */
public record LeagueExplainer(League rules, Labels labels, Language language) {
    public static String points(double points) {
        return Numbers.points(points).toString();
    }

    public String of(Average average) {
        return language.text(
                "league.why." + average.basis().name(),
                average.value(),
                average.pins(),
                average.games(),
                average.entering(),
                average.missing(),
                rules.averaging().establishedAfter());
    }

    public String handicap(AverageAndHandicap starter) {
        if (!starter.average().exists()) {
            return language.text("league.why.NONE");
        }
        Handicap handicap = rules.handicap();
        int raw = handicap.raw(starter.average().value());
        String limited = raw == starter.handicap() ? "" : language.text("league.why.limited", starter.handicap());
        return handicap.percent() + "% × (" + handicap.base() + " − "
                + starter.average().value() + ") = " + raw + limited;
    }

    public String handicap(TeamGame game) {
        if (!game.isBowled()) {
            return language.text("league.state." + game.state().name());
        }
        return switch (rules.teamHandicapMethod()) {
            case SUM_OF_BOWLERS -> sum(game, LineUpSpot::handicap) + " = " + game.handicap();
            case NONE -> language.text("league.choice.none");
            case TEAM_AVERAGE, DIFFERENCE ->
                language.text(
                        "league.why.team",
                        sum(game, LineUpSpot::handicapAverage),
                        game.handicapAverages(),
                        rules.teamPercent(),
                        game.base(),
                        game.handicap());
        };
    }

    private static String sum(TeamGame game, Function<LineUpSpot, Integer> figure) {
        return game.seats().stream().map(figure).map(String::valueOf).collect(joining(" + "));
    }

    public String of(LineUpSpot seat) {
        return language.text(
                "league.why." + seat.score().kind().name(),
                seat.pins(),
                seat.average(),
                rules.settings().number(LeagueSettings.ABSENT_PENALTY));
    }

    /** A line for each contest. */
    public String of(List<PointContest> awards) {
        return awards.isEmpty()
                ? language.text("league.why.no-points")
                : awards.stream().map(this::of).collect(joining("\n"));
    }

    private String of(PointContest award) {
        String what = award.game() == 0 ? language.text("league.series") : language.text("board.game", award.game());
        if (award.kind() == PointContest.ContestType.MATCH) {
            what += ", "
                    + (award.bowler().isSomebody() ? labels.of(award.bowler()) : language.text("league.kind.VACANT"));
        }
        String key = award.isTarget() ? "league.why.target" : "league.why.contest";
        return language.text(
                award.kind() == PointContest.ContestType.OWN_AVERAGE ? "league.why.own-average" : key,
                what,
                award.pins(),
                award.against(),
                points(award.points()));
    }

    public String of(TeamSeason team) {
        if (team.weeks().isEmpty()) {
            return language.text("league.why.no-points");
        }
        String sum = team.weeks().values().stream().map(LeagueExplainer::points).collect(joining(" + "));
        return language.text(
                "league.why.weeks", team.weeks().firstKey(), team.weeks().lastKey(), sum, points(team.points()));
    }
}
