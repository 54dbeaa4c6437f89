package alley.scoresheet.details;

import alley.scoresheet.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** A game's value for each {@link Detail}. A value that is not known is empty. */
public record Details(List<String> values) {
    public static final Details NONE = of(detail -> "");

    public static Details of(Function<Detail, String> value) {
        List<String> values = new ArrayList<>(Detail.ALL.size());
        for (Detail detail : Detail.ALL) {
            values.add(value.apply(detail));
        }
        return new Details(List.copyOf(values));
    }

    @SuppressWarnings("EnumOrdinal") // The values are in the order of the enum's constants.
    public String get(Detail detail) {
        return values.get(detail.ordinal());
    }

    public Details with(Detail changed, String value) {
        return of(detail -> detail == changed ? value : get(detail));
    }

    /** Returns these details, with each empty value filled in from {@code others}. */
    public Details orElse(Details others) {
        return of(detail -> get(detail).isEmpty() ? others.get(detail) : get(detail));
    }

    /**
     * Returns whether a game matches these details as a filter, ignoring case. A note matches if it contains the text.
     */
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

    /** Returns the known details in one line, without the note. */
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
