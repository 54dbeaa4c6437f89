package alley.app.lanes;

import alley.app.text.ErrorCode;
import alley.app.text.Names;
import alley.app.text.Problem;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Validates lane names, and finds the other lane of a pair. */
public final class LaneNames {
    private static final int LONGEST = 12;
    private static final Pattern LANE = Pattern.compile("[\\p{L}\\p{N}][-\\p{L}\\p{N} ]{0," + (LONGEST - 1) + "}");

    private LaneNames() {}

    /** Validates and normalises a lane's name, so that "03" and "3" are the same lane. */
    public static String checked(String typed) {
        String lane = Names.tidy(typed).toUpperCase(Locale.ROOT).replaceFirst("^0+(?=[0-9])", "");
        if (!LANE.matcher(lane).matches()) {
            throw new Problem(ErrorCode.BAD_LANE, "lanes.bad-lane", LONGEST);
        }
        return lane;
    }

    /** Returns the partner of an odd lane, such as 8 for 7, and empty for any other lane. */
    public static Optional<String> evenLaneOf(String lane) {
        return Optional.of(lane)
                .filter(name -> name.matches("[0-9]{0,3}[13579]"))
                .map(name -> String.valueOf(Integer.parseInt(name) + 1));
    }

    /** Returns the partner of an even lane, such as 7 for 8, and empty for any other lane. */
    public static Optional<String> oddLaneOf(String lane) {
        return Optional.of(lane)
                .filter(name -> name.matches("[0-9]{0,3}[02468]"))
                .map(name -> String.valueOf(Integer.parseInt(name) - 1));
    }
}
