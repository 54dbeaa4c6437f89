package alley.app.games;

import alley.bowling.Ball;
import alley.bowling.Callout;
import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Pins;
import alley.bowling.Rules;
import java.util.List;
import tools.jackson.core.JsonGenerator;

/** The JSON form of a game, the same for commands and for the API. */
public final class GameJson {
    private GameJson() {}

    /** Writes a game's fields into an object that is already open. */
    public static void writeFields(JsonGenerator json, Game game) {
        writeFields(json, game.rules(), game.isComplete(), game.total(), game.max(), game.frames());
    }

    /** The same for a game of which only the total is known. */
    public static void writeFields(JsonGenerator json, Rules rules, int total) {
        writeFields(json, rules, true, total, total, List.of());
    }

    private static void writeFields(
            JsonGenerator json, Rules rules, boolean complete, int total, int max, List<Frame> frames) {
        json.writeStringProperty("rules", rules.name()).writeBooleanProperty("complete", complete);
        json.writeNumberProperty("total", total).writeNumberProperty("max", max);
        json.writeArrayPropertyStart("frames");
        frames.forEach(frame -> write(json, frame));
        json.writeEndArray().writeArrayPropertyStart("callouts");
        for (Frame frame : frames) {
            for (Callout callout : frame.callouts()) {
                json.writeStartObject().writeNumberProperty("frame", frame.number());
                json.writeStringProperty("id", callout.id()).writeEndObject();
            }
        }
        json.writeEndArray();
    }

    private static void write(JsonGenerator json, Frame frame) {
        json.writeStartObject().writeArrayPropertyStart("marks");
        frame.marks().forEach(json::writeString);
        json.writeEndArray().writeArrayPropertyStart("pins");
        frame.pins().forEach(pins -> json.writeNumber(pins.intValue()));
        json.writeEndArray().writeName("total");
        frame.total().ifPresentOrElse(json::writeNumber, json::writeNull);
        List<Ball> balls = frame.balls();
        if (balls.stream().anyMatch(Ball::isSplit)) {
            json.writeArrayPropertyStart("splits");
            balls.forEach(ball -> json.writeBoolean(ball.isSplit()));
            json.writeEndArray();
        }
        if (balls.stream().anyMatch(ball -> ball.leave().isPresent())) {
            json.writeArrayPropertyStart("standing");
            balls.forEach(ball -> ball.leave().ifPresentOrElse(leave -> write(json, leave), json::writeNull));
            json.writeEndArray();
        }
        json.writeEndObject();
    }

    private static void write(JsonGenerator json, Pins leave) {
        json.writeStartArray();
        leave.numbers().forEach(pin -> json.writeNumber(pin.intValue()));
        json.writeEndArray();
    }
}
