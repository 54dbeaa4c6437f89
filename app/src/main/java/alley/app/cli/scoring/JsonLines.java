package alley.app.cli.scoring;

import alley.app.sheets.Entry;
import alley.app.terminal.Explanation;
import alley.app.text.Language;
import alley.app.text.Problem;
import alley.bowling.Game;
import alley.scoresheet.codec.GameJson;
import alley.scoresheet.codec.JsonText;
import alley.scoresheet.details.Details;

/** Writes scored games as JSON, one object per line. */
record JsonLines(Language language, boolean explain) {
    void write(Entry entry, StringBuilder json) {
        json.append("{\"line\":").append(entry.line());
        if (entry instanceof Entry.Scored scored) {
            writeGame(scored, json);
        } else if (entry instanceof Entry.Refused refused) {
            JsonText.write(json.append(",\"error\":{\"code\":"), Problem.codeOf(refused.cause()));
            JsonText.write(json.append(",\"message\":"), language.explain(refused.cause()))
                    .append('}');
        }
        json.append('}');
    }

    private void writeGame(Entry.Scored scored, StringBuilder json) {
        JsonText.writeOrNull(json.append(",\"name\":"), scored.name());
        Details details = scored.facts().details();
        if (!details.values().equals(Details.NONE.values())) {
            GameJson.writeDetails(json, details);
        }
        json.append(',');
        Game game = scored.game();
        if (game == null) {
            GameJson.writeFields(json, scored.rules(), scored.total());
            return;
        }
        GameJson.writeFields(json, game);
        if (explain) {
            JsonText.write(json.append(",\"explain\":"), Explanation.of(game, language));
        }
    }
}
