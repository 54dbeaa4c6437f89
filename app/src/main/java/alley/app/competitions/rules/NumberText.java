package alley.app.competitions.rules;

import java.math.BigDecimal;
import java.util.OptionalInt;

/** Formats points and optional numbers for display. */
public final class NumberText {
    private NumberText() {}

    /** Drops needless decimals: 3.0 becomes 3, and 2.5 stays. */
    public static BigDecimal points(double points) {
        return new BigDecimal(BigDecimal.valueOf(points).stripTrailingZeros().toPlainString());
    }

    /** Returns the number as text, or "" if it is unset. */
    public static String text(OptionalInt number) {
        return number.isPresent() ? String.valueOf(number.getAsInt()) : "";
    }
}
