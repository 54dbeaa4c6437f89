package alley.competition.figures;

import alley.competition.settings.CommonSettings;
import alley.competition.settings.Settings;
import java.util.OptionalInt;

/** The handicap formula. With 90 percent of a base of 220, an average of 180 gets 36 pins. */
public record Handicap(int percent, int base, OptionalInt max, boolean negative) {
    public static Handicap from(Settings rules) {
        return new Handicap(
                rules.number(CommonSettings.HANDICAP_PERCENT),
                rules.number(CommonSettings.HANDICAP_BASE),
                rules.numberIfSet(CommonSettings.HANDICAP_MAX),
                rules.isOn(CommonSettings.HANDICAP_NEGATIVE));
    }

    /** Returns the handicap before the maximum and the rule against negative handicaps are applied. */
    public int raw(int average) {
        return percent * (base - average) / 100;
    }

    public int of(int average) {
        return Math.min(max.orElse(Integer.MAX_VALUE), negative ? raw(average) : Math.max(0, raw(average)));
    }
}
