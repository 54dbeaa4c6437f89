package alley.scoresheet.details;

import alley.scoresheet.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The form field for one {@link Detail}.
 *
 * @param choices the values that other games have or, for {@link Detail#KIND}, all possible values
 */
public record DetailField(Detail detail, String label, String value, List<Choice> choices) {
    public record Choice(String value, String label) {}

    /** Returns the fields in which a game's details are typed. */
    public static List<DetailField> toType(Details details, Map<Detail, List<String>> known, Words words) {
        List<DetailField> fields = new ArrayList<>();
        for (Detail detail : Detail.ALL) {
            List<String> values = detail == Detail.KIND ? Detail.KINDS : known.getOrDefault(detail, List.of());
            fields.add(of(detail, details, values, words));
        }
        return fields;
    }

    /** Returns the fields that filter a list of games. A detail that no game has gets no field. */
    public static List<DetailField> toNarrow(Details details, Map<Detail, List<String>> known, Words words) {
        List<DetailField> fields = new ArrayList<>();
        for (Detail detail : Detail.ALL) {
            List<String> values = new ArrayList<>(known.getOrDefault(detail, List.of()));
            if (!details.get(detail).isEmpty() && !values.contains(details.get(detail))) {
                values.add(details.get(detail));
            }
            if (!values.isEmpty()) {
                fields.add(of(detail, details, detail == Detail.NOTE ? List.of() : values, words));
            }
        }
        return fields;
    }

    private static DetailField of(Detail detail, Details details, List<String> values, Words words) {
        List<Choice> choices = new ArrayList<>();
        for (String value : values) {
            choices.add(new Choice(value, detail == Detail.KIND ? detail.shown(value, words) : value));
        }
        return new DetailField(detail, detail.label(words), details.get(detail), choices);
    }

    public boolean isKind() {
        return detail == Detail.KIND;
    }

    public boolean isNote() {
        return detail == Detail.NOTE;
    }
}
