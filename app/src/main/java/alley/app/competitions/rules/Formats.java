package alley.app.competitions.rules;

import alley.bowling.Rules;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.club.Club;
import alley.competition.league.League;
import alley.competition.roster.Since;
import java.math.BigDecimal;
import java.util.OptionalInt;

/** Reads rules from their text, once, and writes them back. */
public final class Formats {
    private Formats() {}

    public static Format read(Settings text) {
        Rules ruleSet = Rules.named(text.text(Setting.RULES));
        for (Setting setting : text.given().keySet()) {
            if (setting.type() == Takes.Type.WHOLE && text.wholeIfSet(setting).isPresent()) {
                Limits.inRange(
                        setting.label().key(),
                        text.whole(setting),
                        setting.takes().least(),
                        setting.takes().mostUnder(ruleSet));
            }
        }
        return switch (text.text(Setting.KIND)) {
            case Club.KIND -> ClubRules.read(text, ruleSet);
            case League.KIND -> LeagueRules.read(text, ruleSet);
            default -> throw new IllegalArgumentException("No format " + text.text(Setting.KIND));
        };
    }

    /** Every setting that the format has. One that is unset is there, and empty. */
    public static Settings write(Format format) {
        Settings own = format instanceof Club club ? ClubRules.write(club) : LeagueRules.write((League) format);
        return own.with(Setting.KIND, format.kind())
                .with(Setting.RULES, format.ruleSet().name());
    }

    /** A competition with some rules changed in a week, and in every later one. */
    public static Competition changed(Competition competition, int from, Settings changes) {
        return competition.withFormats(competition
                .formats()
                .changedFrom(
                        Since.week(from), competition, competition.format(from), format -> changed(format, changes)));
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
}
