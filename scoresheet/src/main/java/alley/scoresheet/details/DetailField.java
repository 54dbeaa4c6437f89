package alley.scoresheet.details;

import alley.scoresheet.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One detail in a form.
 *
 * @param choices the values that other games have, or for a kind all that there are
 */
public record DetailField(Detail detail, String label, String value, List<Choice> choices) {
    public record Choice(String value, String label) {}

    /** The fields in which a game's details are typed. */
    public static List<DetailField> toType(Details details, Map<Detail, List<String>> known, Words words) {
        List<DetailField> fields = new ArrayList<>();
        for (Detail detail : Detail.ALL) {
            fields.add(of(
                    detail,
                    details,
                    detail == Detail.KIND ? Detail.KINDS : known.getOrDefault(detail, List.of()),
                    words));
        }
        return fields;
    }

    /** The fields that narrow a record, for the details that some game has. */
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
