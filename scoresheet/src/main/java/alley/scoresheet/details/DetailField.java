package alley.scoresheet.details;

import alley.scoresheet.Translations;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The form field for one {@link GameDetail}.
 *
 * @param choices the values that other games have or, for {@link GameDetail#KIND}, all possible values
 */
public record DetailField(GameDetail detail, String label, String value, List<DetailOption> choices) {
    public record DetailOption(String value, String label) {}

    /** Returns the fields in which a game's details are typed. */
    public static List<DetailField> toType(
            GameDetails details, Map<GameDetail, List<String>> known, Translations words) {
        List<DetailField> fields = new ArrayList<>();
        for (GameDetail detail : GameDetail.ALL) {
            List<String> values = detail == GameDetail.KIND ? GameDetail.KINDS : known.getOrDefault(detail, List.of());
            fields.add(of(detail, details, values, words));
        }
        return fields;
    }

    /** Returns the fields that filter a list of games. A detail that no game has gets no field. */
    public static List<DetailField> toNarrow(
            GameDetails details, Map<GameDetail, List<String>> known, Translations words) {
        List<DetailField> fields = new ArrayList<>();
        for (GameDetail detail : GameDetail.ALL) {
            List<String> values = new ArrayList<>(known.getOrDefault(detail, List.of()));
            if (!details.get(detail).isEmpty() && !values.contains(details.get(detail))) {
                values.add(details.get(detail));
            }
            if (!values.isEmpty()) {
                fields.add(of(detail, details, detail == GameDetail.NOTE ? List.of() : values, words));
            }
        }
        return fields;
    }

    private static DetailField of(GameDetail detail, GameDetails details, List<String> values, Translations words) {
        List<DetailOption> choices = new ArrayList<>();
        for (String value : values) {
            choices.add(new DetailOption(value, detail == GameDetail.KIND ? detail.shown(value, words) : value));
        }
        return new DetailField(detail, detail.label(words), details.get(detail), choices);
    }

    public boolean isKind() {
        return detail == GameDetail.KIND;
    }

    public boolean isNote() {
        return detail == GameDetail.NOTE;
    }
}
