package alley.competition.figures;

import alley.competition.settings.CommonSettings;
import alley.competition.settings.Settings;
import java.util.OptionalInt;

/** A bowler's handicap: a percent of the base less their average. */
public record Handicap(int percent, int base, OptionalInt max, boolean negative) {
    public static Handicap from(Settings rules) {
        return new Handicap(
                rules.number(CommonSettings.HANDICAP_PERCENT),
                rules.number(CommonSettings.HANDICAP_BASE),
                rules.numberIfSet(CommonSettings.HANDICAP_MAX),
                rules.isOn(CommonSettings.HANDICAP_NEGATIVE));
    }

    /** Before its limits. */
    public int raw(int average) {
        return percent * (base - average) / 100;
    }

    public int of(int average) {
        return Math.min(max.orElse(Integer.MAX_VALUE), negative ? raw(average) : Math.max(0, raw(average)));
    }
}
