package alley.competition.roster;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** When a value begins to hold: in a week, or on a day, whose week may not be planned yet. */
public record StartsFrom(int session, @Nullable LocalDate day) {
    public static final StartsFrom START = session(1);

    /** Knows the first week that is bowled on or after a day. */
    public interface Calendar {
        int sessionOf(LocalDate day);
    }

    public static StartsFrom session(int session) {
        return new StartsFrom(session, null);
    }

    public static StartsFrom day(LocalDate day) {
        return new StartsFrom(0, day);
    }

    public int sessionIn(Calendar calendar) {
        return day == null ? session : calendar.sessionOf(day);
    }

    /** Within one week, its start comes before any day. */
    static Comparator<StartsFrom> order(Calendar calendar) {
        return Comparator.<StartsFrom>comparingInt(since -> since.sessionIn(calendar))
                .thenComparing(since -> requireNonNullElse(since.day, LocalDate.MIN));
    }
}
