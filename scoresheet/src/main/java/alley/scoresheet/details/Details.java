package alley.scoresheet.details;

import alley.scoresheet.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** A value for each {@link Detail}, which is empty where it is not known. */
public record Details(List<String> values) {
    public static final Details NONE = of(detail -> "");

    public static Details of(Function<Detail, String> value) {
        List<String> values = new ArrayList<>(Detail.ALL.size());
        for (Detail detail : Detail.ALL) {
            values.add(value.apply(detail));
        }
        return new Details(List.copyOf(values));
    }

    @SuppressWarnings("EnumOrdinal") // The values are in the order of the details.
    public String get(Detail detail) {
        return values.get(detail.ordinal());
    }

    public Details with(Detail changed, String value) {
        return of(detail -> detail == changed ? value : get(detail));
    }

    /** These, with the others' values where these have none. */
    public Details orElse(Details others) {
        return of(detail -> get(detail).isEmpty() ? others.get(detail) : get(detail));
    }

    /** Whether a game's details have all that these ask for, in any letter case. A note need only contain its words. */
    public boolean areIn(Details game) {
        for (Detail detail : Detail.ALL) {
            String wanted = get(detail);
            boolean has = wanted.isEmpty()
                    || (detail == Detail.NOTE
                            ? game.get(detail).toLowerCase(Locale.ROOT).contains(wanted.toLowerCase(Locale.ROOT))
                            : game.get(detail).equalsIgnoreCase(wanted));
            if (!has) {
                return false;
            }
        }
        return true;
    }

    /** Those that are known, but for the note, in one line. */
    public String summary(Words words) {
        List<String> line = new ArrayList<>();
        for (Detail detail : Detail.SHARED) {
            if (!get(detail).isEmpty()) {
                line.add(detail.shown(get(detail), words));
            }
        }
        return String.join(" · ", line);
    }
}
