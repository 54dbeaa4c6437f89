package alley.app.web.api;

import alley.app.games.GameJson;
import alley.app.games.Series;
import alley.app.games.StoredMatch;
import alley.app.lanes.Scoreboard;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Team;
import java.io.StringWriter;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.json.JsonMapper;

/** The JSON form of a match. */
final class MatchJson {
    private MatchJson() {}

    /** The key is given only to whoever starts the match. */
    static String of(Scoreboard sheet, @Nullable String scorerKey) {
        StoredMatch stored = sheet.stored();
        Match match = sheet.match();
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JsonMapper.shared().createGenerator(text)) {
            json.writeStartObject()
                    .writeStringProperty("id", stored.id())
                    .writeNumberProperty("version", stored.version());
            json.writeStringProperty("series", stored.seriesId()).writeNumberProperty("number", stored.number());
            json.writeStringProperty("lane", stored.lane())
                    .writeStringProperty("rules", match.rules().name());
            json.writeBooleanProperty("complete", match.isComplete()).writeName("up");
            match.up().ifPresentOrElse(json::writeNumber, json::writeNull);
            json.writeArrayPropertyStart("players");
            match.players().forEach(player -> write(json, player, sheet.series()));
            json.writeEndArray().writeArrayPropertyStart("teams");
            for (Team team : match.teams()) {
                json.writeStartObject()
                        .writeStringProperty("name", team.name())
                        .writeNumberProperty("scratch", team.scratch());
                json.writeNumberProperty("total", team.total())
                        .writeNumberProperty("seriesTotal", sheet.series().total(team))
                        .writeEndObject();
            }
            json.writeEndArray().writeArrayPropertyStart("corrections");
            for (StoredMatch.Correction fix : stored.corrections()) {
                json.writeStartObject()
                        .writeStringProperty("at", fix.at().toString())
                        .writeNumberProperty("player", fix.player());
                json.writeNumberProperty("frame", fix.frame()).writeStringProperty("was", fix.was());
                json.writeStringProperty("became", fix.became()).writeEndObject();
            }
            json.writeEndArray();
            if (scorerKey != null) {
                json.writeStringProperty("scorerKey", scorerKey);
            }
            json.writeEndObject();
        }
        return text.toString();
    }

    private static void write(JsonGenerator json, Player player, Series series) {
        json.writeStartObject()
                .writeStringProperty("name", player.name())
                .writeStringProperty("team", player.team().orElse(null));
        json.writeArrayPropertyStart("bowlers");
        player.bowlers().forEach(bowler -> json.writeString(bowler.name()));
        json.writeEndArray()
                .writeNumberProperty("handicap", player.handicap())
                .writeNumberProperty("seriesTotal", series.total(player));
        json.writeBooleanProperty("left", player.hasLeft()).writeObjectPropertyStart("game");
        GameJson.writeFields(json, player.game());
        json.writeEndObject().writeEndObject();
    }
}
