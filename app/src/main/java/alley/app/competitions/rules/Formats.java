package alley.app.competitions.rules;

import static java.util.stream.Collectors.joining;

import alley.bowling.Rules;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.club.Club;
import alley.competition.figures.Averaging;
import alley.competition.figures.Handicap;
import alley.competition.figures.Highs;
import alley.competition.league.League;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;

/** Reads rules from their text, once, and writes them back. */
public final class Formats {
    private Formats() {}

    public static Format read(Settings text) {
        Rules ruleSet = Rules.named(text.text(Setting.RULES));
        for (Setting setting : text.given().keySet()) {
            if (setting.type() == Setting.Type.WHOLE && text.wholeIfSet(setting).isPresent()) {
                Limits.inRange(setting.label().key(), text.whole(setting), setting.least(), setting.mostUnder(ruleSet));
            }
        }
        Highs.Minimums minimums =
                new Highs.Minimums(text.whole(Setting.HIGHS_GAMES), text.whole(Setting.IMPROVED_GAMES));
        return switch (text.text(Setting.KIND)) {
            case Club.KIND ->
                new Club(
                        ruleSet,
                        text.whole(Setting.GAMES),
                        text.wholeIfSet(Setting.CAP).orElse(ruleSet.perfectScore()),
                        minimums);
            case League.KIND -> league(text, ruleSet, minimums);
            default -> throw new IllegalArgumentException("No format " + text.text(Setting.KIND));
        };
    }

    private static League league(Settings text, Rules ruleSet, Highs.Minimums minimums) {
        League.Method method = League.Method.valueOf(
                text.text(Setting.TEAM_METHOD).toUpperCase(Locale.ROOT).replace('-', '_'));
        return new League(
                ruleSet,
                text.whole(Setting.GAMES),
                text.whole(Setting.TEAM_SIZE),
                Limits.inRange(
                        "league.setting.legal-lineup",
                        text.whole(Setting.LEGAL_LINEUP),
                        0,
                        text.whole(Setting.TEAM_SIZE)),
                new Averaging(
                        text.whole(Setting.ESTABLISHED_AFTER),
                        text.text(Setting.UNTIL_THEN).equals("blend")),
                new Handicap(
                        text.whole(Setting.PERCENT),
                        text.whole(Setting.BASE),
                        text.wholeIfSet(Setting.MAX),
                        text.text(Setting.NEGATIVE).equals("true")),
                new League.TeamHandicap(
                        method, text.wholeIfSet(Setting.TEAM_PERCENT), text.wholeIfSet(Setting.TEAM_BASE)),
                new League.Missing(
                        text.whole(Setting.ABSENT_PENALTY),
                        text.whole(Setting.VACANCY),
                        text.whole(Setting.EARN_WITHIN)),
                new League.Points(
                        text.points(Setting.GAME_POINTS),
                        text.points(Setting.SERIES_POINTS),
                        text.points(Setting.OWN_AVERAGE_POINTS),
                        text.points(Setting.MATCH_POINTS)),
                text.weeks(Setting.SPLIT_AFTER),
                text.weeks(Setting.POSITION_ROUNDS),
                minimums);
    }

    /** Every setting that the format has. One that is unset is there, and empty. */
    public static Settings write(Format format) {
        Settings common = Settings.NONE
                .with(Setting.KIND, format.kind())
                .with(Setting.RULES, format.ruleSet().name())
                .with(Setting.GAMES, format.games())
                .with(Setting.HIGHS_GAMES, format.minimums().games())
                .with(Setting.IMPROVED_GAMES, format.minimums().improvedGames());
        return format instanceof Club club ? common.with(Setting.CAP, club.cap()) : common.with(write((League) format));
    }

    private static Settings write(League league) {
        return Settings.NONE
                .with(Setting.TEAM_SIZE, league.teamSize())
                .with(Setting.LEGAL_LINEUP, league.legalLineUp())
                .with(Setting.ESTABLISHED_AFTER, league.averaging().establishedAfter())
                .with(Setting.UNTIL_THEN, league.averaging().blend() ? "blend" : "entering")
                .with(Setting.PERCENT, league.handicap().percent())
                .with(Setting.BASE, league.handicap().base())
                .with(Setting.MAX, text(league.handicap().max()))
                .with(Setting.NEGATIVE, league.handicap().negative())
                .with(
                        Setting.TEAM_METHOD,
                        league.teamHandicap()
                                .method()
                                .name()
                                .toLowerCase(Locale.ROOT)
                                .replace('_', '-'))
                .with(Setting.TEAM_PERCENT, text(league.teamHandicap().percent()))
                .with(Setting.TEAM_BASE, text(league.teamHandicap().base()))
                .with(Setting.ABSENT_PENALTY, league.missing().absentPenalty())
                .with(Setting.VACANCY, league.missing().vacancy())
                .with(Setting.EARN_WITHIN, league.missing().earnWithin())
                .with(Setting.GAME_POINTS, points(league.points().game()))
                .with(Setting.SERIES_POINTS, points(league.points().series()))
                .with(Setting.OWN_AVERAGE_POINTS, points(league.points().ownAverage()))
                .with(Setting.MATCH_POINTS, points(league.points().match()))
                .with(Setting.SPLIT_AFTER, text(league.splitAfter()))
                .with(Setting.POSITION_ROUNDS, text(league.positionRounds()));
    }

    /** A competition with some rules changed in a week, and in every later one. */
    public static Competition changed(Competition competition, int from, Settings changes) {
        return competition.withFormats(competition
                .formats()
                .changedFrom(from, competition, competition.format(from), format -> changed(format, changes)));
    }

    /** A cap at a perfect game stays at one when the rule set changes. */
    private static Format changed(Format format, Settings changes) {
        Settings all = write(format).with(changes);
        boolean otherGame = Rules.named(all.text(Setting.RULES)) != format.ruleSet();
        boolean capIsPerfect =
                all.wholeIfSet(Setting.CAP).orElse(0) == format.ruleSet().perfectScore();
        return read(otherGame && capIsPerfect ? all.with(Setting.CAP, "") : all);
    }

    /** Points with no needless decimals. */
    public static BigDecimal points(double points) {
        return new BigDecimal(BigDecimal.valueOf(points).stripTrailingZeros().toPlainString());
    }

    /** A number that may be unset, as a field has it. */
    public static String text(OptionalInt number) {
        return number.isPresent() ? String.valueOf(number.getAsInt()) : "";
    }

    private static String text(List<Integer> weeks) {
        return weeks.stream().map(String::valueOf).collect(joining(", "));
    }
}
