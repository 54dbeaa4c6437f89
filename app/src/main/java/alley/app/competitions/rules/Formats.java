package alley.app.competitions.rules;

import alley.bowling.Rules;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.club.Club;
import alley.competition.league.League;
import alley.competition.roster.Dated;
import alley.competition.roster.Since;
import alley.competition.tournament.Tournament;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;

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
        // Only a tournament has events, so its file need not say what it is.
        boolean hasOnlyEvents = !text.given().containsKey(Setting.KIND)
                && !text.list(Settings.EVENTS).isEmpty();
        return switch (hasOnlyEvents ? Tournament.KIND : text.text(Setting.KIND)) {
            case Tournament.KIND -> TournamentRules.read(text, ruleSet);
            case Club.KIND -> ClubRules.read(text, ruleSet);
            case League.KIND -> LeagueRules.read(text, ruleSet);
            default -> throw new IllegalArgumentException("No format " + text.text(Setting.KIND));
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

    /** Some rules, with these settings as an older competition had them in each week. */
    public static Dated<Format> keeping(Predicate<Setting> kept, Competition old, Dated<Format> formats) {
        Dated<Format> all = Dated.none();
        for (Dated.Entry<Format> entry : Stream.concat(formats.entries().stream(), old.formats().entries().stream())
                .toList()) {
            int week = entry.since().week();
            Map<Setting, String> older = new HashMap<>(write(old.format(week)).given());
            older.keySet().removeIf(kept.negate());
            all = all.with(
                    entry.since(),
                    read(write(formats.in(week, old).orElseThrow()).with(new Settings(older))));
        }
        return all.tidied(old);
    }
}
