package alley.app.records;

import alley.app.games.StoredGame;
import alley.scoresheet.codec.GameJson;
import alley.scoresheet.codec.JsonText;
import java.util.Objects;

/** Writes a stored game as the JSON that {@code alley games} and the API return. */
public final class RecordJson {
    private RecordJson() {}

    public static StringBuilder write(StringBuilder json, StoredGame stored) {
        json.append("{\"id\":").append(stored.id());
        JsonText.write(json.append(",\"uid\":"), stored.edition().uid());
        json.append(",\"revision\":").append(stored.edition().revision());
        JsonText.writeOrNull(json.append(",\"name\":"), stored.name());
        JsonText.writeOrNull(json.append(",\"date\":"), Objects.toString(stored.date(), ""));
        GameJson.writeDetails(json, stored.details()).append(',');
        stored.game()
                .ifPresentOrElse(
                        game -> GameJson.writeFields(json, game),
                        () -> GameJson.writeFields(json, stored.rules(), stored.total()));
        if (stored.isShared()) {
            JsonText.write(json.append(",\"thrownBy\":"), stored.throwers());
        }
        return json.append('}');
    }
}
