package alley.pocket.book;

import java.time.DateTimeException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Checks and parses dates. The pocket keeps a date as text such as 2026-03-07, which sorts correctly as it is. */
public final class IsoDates {
    private static final String SHAPE = "0000-00-00";

    private IsoDates() {}

    static boolean isDay(String text) {
        if (text.length() != SHAPE.length() || text.compareTo("1900") < 0 || text.compareTo("2200") > 0) {
            return false;
        }
        for (int at = 0; at < SHAPE.length(); at++) {
            char c = text.charAt(at);
            if (SHAPE.charAt(at) == '-' ? c != '-' : c < '0' || c > '9') {
                return false;
            }
        }
        try {
            return of(text) != null;
        } catch (DateTimeException noSuchDay) {
            return false;
        }
    }

    /** Parses a date, or returns null for an empty text. */
    public static @Nullable LocalDate of(String text) {
        return text.isEmpty()
                ? null
                : LocalDate.of(
                        Integer.parseInt(text.substring(0, 4)),
                        Integer.parseInt(text.substring(5, 7)),
                        Integer.parseInt(text.substring(8)));
    }
}
