package alley.app.leagues;

import static java.util.stream.Collectors.joining;

import alley.app.text.Language;
import alley.bowling.league.Average;
import alley.bowling.league.Award;
import alley.bowling.league.Seat;
import alley.bowling.league.Setting;
import alley.bowling.league.Settings;
import alley.bowling.league.Starter;
import alley.bowling.league.TeamGame;
import alley.bowling.league.TeamSeason;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;

/** The arithmetic behind a league's figures, in words. */
public record Workings(Settings settings, Language language) {
    /** Points with no needless decimals. */
    public static String points(double points) {
        return BigDecimal.valueOf(points).stripTrailingZeros().toPlainString();
    }

    public static String shown(Average average) {
        return average.exists() ? String.valueOf(average.value()) : "–";
    }

    public String of(Average average) {
        return language.text(
                "league.why." + average.basis().name(),
                average.value(),
                average.pins(),
                average.games(),
                average.entering(),
                average.missing(),
                settings.whole(Setting.ESTABLISHED_AFTER));
    }

    public String handicap(Starter starter) {
        if (settings.isClub() || !starter.average().exists()) {
            return language.text(settings.isClub() ? "league.why.fixed" : "league.why.NONE");
        }
        int raw = settings.rawHandicap(starter.average().value());
        return settings.whole(Setting.PERCENT) + "% × (" + settings.whole(Setting.BASE) + " − "
                + starter.average().value() + ") = " + raw
                + (raw == starter.handicap() ? "" : language.text("league.why.limited", starter.handicap()));
    }

    public String handicap(TeamGame game) {
        if (!game.isBowled()) {
            return language.text("league.state." + game.state().name());
        }
        return switch (settings.text(Setting.TEAM_METHOD)) {
            case "sum-of-bowlers" -> sum(game, Seat::handicap) + " = " + game.handicap();
            case "none" -> language.text("league.choice.none");
            default ->
                language.text(
                        "league.why.team",
                        sum(game, Seat::average),
                        game.averages(),
                        settings.whole(Setting.TEAM_PERCENT),
                        game.base(),
                        game.handicap());
        };
    }

    private static String sum(TeamGame game, Function<Seat, Integer> figure) {
        return game.seats().stream().map(figure).map(String::valueOf).collect(joining(" + "));
    }

    public String of(Seat seat) {
        return language.text(
                "league.why." + seat.score().kind().name(),
                seat.pins(),
                seat.average(),
                settings.whole(Setting.ABSENT_PENALTY));
    }

    /** A line for each contest. */
    public String of(List<Award> awards) {
        return awards.isEmpty()
                ? language.text("league.why.no-points")
                : awards.stream()
                        .map(award -> {
                            String what = award.game() == 0
                                    ? language.text("league.series")
                                    : language.text("board.game", award.game());
                            String whose = award.kind() == Setting.MATCH_POINTS
                                    ? ", "
                                            + (award.bowler().isEmpty()
                                                    ? language.text("league.kind.VACANT")
                                                    : award.bowler())
                                    : "";
                            return language.text(
                                    award.kind() == Setting.OWN_AVERAGE_POINTS
                                            ? "league.why.own-average"
                                            : award.isTarget() ? "league.why.target" : "league.why.contest",
                                    what + whose,
                                    award.pins(),
                                    award.against(),
                                    points(award.points()));
                        })
                        .collect(joining("\n"));
    }

    public String of(TeamSeason team) {
        return team.weeks().isEmpty()
                ? language.text("league.why.no-points")
                : language.text(
                        "league.why.weeks",
                        team.weeks().firstKey(),
                        team.weeks().lastKey(),
                        team.weeks().values().stream().map(Workings::points).collect(joining(" + ")),
                        points(team.points()));
    }
}
