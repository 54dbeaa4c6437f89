package alley.competition.roster;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** When a value begins to hold: in a week, or on a day, whose week may not be planned yet. */
public record Since(int week, @Nullable LocalDate day) {
    public static final Since START = week(1);

    /** Knows the first week that is bowled on or after a day. */
    public interface Calendar {
        int weekOf(LocalDate day);
    }

    public static Since week(int week) {
        return new Since(week, null);
    }

    public static Since day(LocalDate day) {
        return new Since(0, day);
    }

    public int weekIn(Calendar calendar) {
        return day == null ? week : calendar.weekOf(day);
    }

    /** Within one week, its start comes before any day. */
    static Comparator<Since> order(Calendar calendar) {
        return Comparator.<Since>comparingInt(since -> since.weekIn(calendar))
                .thenComparing(since -> requireNonNullElse(since.day, LocalDate.MIN));
    }
}
