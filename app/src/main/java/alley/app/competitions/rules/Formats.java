package alley.app.competitions.rules;

import alley.bowling.Rules;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.club.Club;
import alley.competition.league.League;
import alley.competition.roster.Since;
import alley.competition.tournament.Tournament;
import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/** Reads rules from their text, once, and writes them back. */
public final class Formats {
    private Formats() {}

    /** Reads new rules, and refuses those that can't work. */
    public static Format read(Settings text) {
        RuleChecks.check(text);
        return readStored(text);
    }

    /** Reads rules that were checked when they were stored. They are not checked again, since a limit may have changed since. */
    public static Format readStored(Settings text) {
        Rules ruleSet = Rules.named(text.text(Setting.RULES));
        return switch (text.kind()) {
            case Tournament.KIND -> TournamentRules.read(text, ruleSet);
            case Club.KIND -> ClubRules.read(text, ruleSet);
            case League.KIND -> LeagueRules.read(text, ruleSet);
            default -> throw new IllegalArgumentException("No format " + text.kind());
        };
    }

    /** Every setting that the format has. One that is unset is there, and empty. */
    public static Settings write(Format format) {
        Settings own;
        if (format instanceof Tournament tournament) {
            own = TournamentRules.write(tournament);
        } else {
            own = format instanceof Club club ? ClubRules.write(club) : LeagueRules.write((League) format);
        }
        return own.with(SideRules.write(format.sides()))
                .with(Setting.KIND, format.kind())
                .with(Setting.RULES, format.ruleSet().name());
    }

    /** The settings that a kind of competition uses. */
    public static List<Setting> settingsOf(String kind) {
        Set<Setting> used = new TreeSet<>(write(readStored(Settings.NONE.with(Setting.KIND, kind)))
                .given()
                .keySet());
        for (Setting setting : Setting.values()) {
            boolean needsEvents = setting.table().equals(Settings.EVENTS) || setting == Setting.SIDE_EVENT;
            if (setting.isListed() && (!needsEvents || kind.equals(Tournament.KIND))) {
                used.add(setting);
            }
        }
        return List.copyOf(used);
    }

    /** A competition with some rules changed in a week, and in every later one. */
    public static Competition changed(Competition competition, int from, Settings changes) {
        return changed(competition, from, rules -> rules.with(changes));
    }

    /** The same for a change that depends on each week's rules. */
    public static Competition changed(Competition competition, int from, UnaryOperator<Settings> change) {
        return competition.withFormats(competition
                .formats()
                .changedFrom(
                        Since.week(from), competition, competition.format(from), format -> changed(format, change)));
    }

    /** A cap at a perfect game stays at one when the rule set changes. */
    private static Format changed(Format format, UnaryOperator<Settings> change) {
        Settings all = change.apply(write(format));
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
