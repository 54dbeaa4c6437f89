package alley.app.competitions.rules;

import java.math.BigDecimal;
import java.util.OptionalInt;

/** Formats points and optional numbers for display. */
public final class Numbers {
    private Numbers() {}

    /** Points with no needless decimals. */
    public static BigDecimal points(double points) {
        return new BigDecimal(BigDecimal.valueOf(points).stripTrailingZeros().toPlainString());
    }

    /** A number that may be unset, as a field has it. */
    public static String text(OptionalInt number) {
        return number.isPresent() ? String.valueOf(number.getAsInt()) : "";
    }
}
