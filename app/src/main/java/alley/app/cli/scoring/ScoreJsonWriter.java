package alley.app.cli.scoring;

import alley.app.sheets.ParsedLine;
import alley.app.terminal.ScoreExplanation;
import alley.app.text.Language;
import alley.app.text.Problem;
import alley.bowling.Game;
import alley.scoresheet.codec.GameJson;
import alley.scoresheet.codec.JsonText;
import alley.scoresheet.details.GameDetails;

/** Writes scored games as JSON, one object per line. */
record ScoreJsonWriter(Language language, boolean explain) {
    void write(ParsedLine parsed, StringBuilder json) {
        json.append("{\"line\":").append(parsed.line());
        if (parsed instanceof ParsedLine.ParsedGame scored) {
            writeGame(scored, json);
        } else if (parsed instanceof ParsedLine.RefusedLine refused) {
            JsonText.write(json.append(",\"error\":{\"code\":"), Problem.codeOf(refused.cause()));
            JsonText.write(json.append(",\"message\":"), language.explain(refused.cause()))
                    .append('}');
        }
        json.append('}');
    }

    private void writeGame(ParsedLine.ParsedGame scored, StringBuilder json) {
        JsonText.writeOrNull(json.append(",\"name\":"), scored.name());
        GameDetails details = scored.facts().details();
        if (!details.values().equals(GameDetails.NONE.values())) {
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
            JsonText.write(json.append(",\"explain\":"), ScoreExplanation.of(game, language));
        }
    }
}
