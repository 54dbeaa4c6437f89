package alley.scoresheet.codec;

import alley.bowling.Ball;
import alley.bowling.Callout;
import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Rules;
import java.util.List;
import java.util.OptionalInt;

/** The JSON form of a game, the same for commands and for the API. */
public final class GameJson {
    private GameJson() {}

    public static String of(Game game) {
        return writeFields(new StringBuilder("{"), game).append('}').toString();
    }

    /** Writes a game's fields, without the braces around them. */
    public static StringBuilder writeFields(StringBuilder json, Game game) {
        return writeFields(json, game.rules(), game.isComplete(), game.total(), game.max(), game.frames());
    }

    /** The same for a game of which only the total is known. */
    public static StringBuilder writeFields(StringBuilder json, Rules rules, int total) {
        return writeFields(json, rules, true, total, total, List.of());
    }

    private static StringBuilder writeFields(
            StringBuilder json, Rules rules, boolean complete, int total, int max, List<Frame> frames) {
        json.append("\"rules\":\"")
                .append(rules.name())
                .append("\",\"complete\":")
                .append(complete);
        json.append(",\"total\":").append(total).append(",\"max\":").append(max);
        json.append(",\"frames\":[");
        for (int i = 0; i < frames.size(); i++) {
            write(i == 0 ? json : json.append(','), frames.get(i));
        }
        json.append("],\"callouts\":[");
        int first = json.length();
        for (int i = 0; i < frames.size(); i++) {
            List<Callout> callouts = frames.get(i).callouts();
            for (int at = 0; at < callouts.size(); at++) {
                json.append(json.length() == first ? "{\"frame\":" : ",{\"frame\":")
                        .append(i + 1);
                json.append(",\"id\":\"").append(callouts.get(at).id()).append("\"}");
            }
        }
        return json.append(']');
    }

    private static void write(StringBuilder json, Frame frame) {
        List<Ball> balls = frame.balls();
        List<String> marks = frame.marks();
        List<Integer> pins = frame.pins();
        boolean split = false;
        boolean leave = false;
        for (int i = 0; i < balls.size(); i++) {
            json.append(i == 0 ? "{\"marks\":[\"" : "\",\"").append(marks.get(i));
            split |= balls.get(i).isSplit();
            leave |= balls.get(i).leave().isPresent();
        }
        for (int i = 0; i < balls.size(); i++) {
            json.append(i == 0 ? "\"],\"pins\":[" : ",").append(pins.get(i).intValue());
        }
        OptionalInt total = frame.total();
        if (total.isPresent()) {
            json.append("],\"total\":").append(total.getAsInt());
        } else {
            json.append("],\"total\":null");
        }
        if (split) {
            writeSplits(json, balls);
        }
        if (leave) {
            writeLeaves(json, balls);
        }
        json.append('}');
    }

    private static void writeSplits(StringBuilder json, List<Ball> balls) {
        for (int i = 0; i < balls.size(); i++) {
            json.append(i == 0 ? ",\"splits\":[" : ",").append(balls.get(i).isSplit());
        }
        json.append(']');
    }

    private static void writeLeaves(StringBuilder json, List<Ball> balls) {
        for (int i = 0; i < balls.size(); i++) {
            json.append(i == 0 ? ",\"standing\":[" : ",");
            json.append(balls.get(i)
                    .leave()
                    .map(pins -> "[" + pins.toString().replace('-', ',') + "]")
                    .orElse("null"));
        }
        json.append(']');
    }
}
