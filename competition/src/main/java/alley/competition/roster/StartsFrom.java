package alley.competition.roster;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** When a value takes effect: in a numbered session, or on a date whose session may not be planned yet. */
public record StartsFrom(int session, @Nullable LocalDate day) {
    public static final StartsFrom START = session(1);

    /** Finds the first session that is bowled on or after a date. */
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

    /** Within one session, a start by session number comes before any start by date. */
    static Comparator<StartsFrom> order(Calendar calendar) {
        return Comparator.<StartsFrom>comparingInt(since -> since.sessionIn(calendar))
                .thenComparing(since -> requireNonNullElse(since.day, LocalDate.MIN));
    }
}
