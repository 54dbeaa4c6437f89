package alley.scoresheet.codec;

import alley.bowling.Ball;
import alley.bowling.Callout;
import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Pins;
import alley.bowling.Rules;
import alley.scoresheet.details.GameDetail;
import alley.scoresheet.details.GameDetails;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Writes a game as JSON, for both the command line and the API. */
public final class GameJson {
    private static final int COUNTS = Rules.TENPIN.rackValue() + 2;
    // Caches the start of a frame's JSON, indexed by its pin counts. Racing threads store equal text, so no lock.
    private static final @Nullable String[] OPENINGS = new String[COUNTS * COUNTS * COUNTS];

    // Caches each total as text, because converting a number takes longer than copying its digits.
    private static final @Nullable String[] TOTALS = new String[Rules.highestScore() + 1];

    private static final int KINDS = Callout.values().length;
    private static final @Nullable String[] CALLOUTS = new String[Game.FRAMES * KINDS];

    private GameJson() {}

    public static String of(Game game) {
        return writeFields(new StringBuilder("{"), game).append('}').toString();
    }

    /** Writes a game's fields, without the braces around them. */
    public static StringBuilder writeFields(StringBuilder json, Game game) {
        return writeFields(json, game.rules(), game.isComplete(), game.total(), game.max(), game.frames());
    }

    /** Writes the fields of a game of which only the total is known, without the braces around them. */
    public static StringBuilder writeFields(StringBuilder json, Rules rules, int total) {
        return writeFields(json, rules, true, total, total, List.of());
    }

    /** Writes a field for each detail, each preceded by a comma. */
    public static StringBuilder writeDetails(StringBuilder json, GameDetails details) {
        for (GameDetail detail : GameDetail.ALL) {
            JsonText.writeOrNull(json.append(",\"").append(detail.key()).append("\":"), details.get(detail));
        }
        return json;
    }

    private static StringBuilder writeFields(
            StringBuilder json, Rules rules, boolean complete, int total, int max, List<Frame> frames) {
        json.append("\"rules\":\"").append(rules.name());
        json.append("\",\"complete\":").append(complete);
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
                (json.length() == first ? json : json.append(',')).append(cachedCallout(i, callouts.get(at)));
            }
        }
        return json.append(']');
    }

    private static void write(StringBuilder json, Frame frame) {
        List<Ball> balls = frame.balls();
        boolean split = false;
        boolean leave = false;
        boolean foul = false;
        int key = 0;
        for (int i = 0; i < balls.size(); i++) {
            Ball ball = balls.get(i);
            split |= ball.isSplit();
            leave |= ball.leave().isPresent();
            foul |= ball.isFoul();
            key = key * COUNTS + ball.pins() + 1;
        }
        json.append(foul || leave || frame.hasLetterMarks() ? opening(frame) : cachedOpening(key, frame));
        OptionalInt total = frame.total();
        json.append(total.isPresent() ? digits(total.getAsInt()) : "null");
        if (split) {
            writeSplits(json, balls);
        }
        if (leave) {
            writeLeaves(json, balls);
        }
        json.append('}');
    }

    private static String digits(int total) {
        String known = TOTALS[total];
        if (known == null) {
            known = String.valueOf(total);
            TOTALS[total] = known;
        }
        return known;
    }

    @SuppressWarnings("EnumOrdinal") // The ordinal is only an index into the cache.
    private static String cachedCallout(int frame, Callout callout) {
        int key = frame * KINDS + callout.ordinal();
        String known = CALLOUTS[key];
        if (known == null) {
            known = "{\"frame\":" + (frame + 1) + ",\"id\":\"" + callout.id() + "\"}";
            CALLOUTS[key] = known;
        }
        return known;
    }

    private static String cachedOpening(int key, Frame frame) {
        String known = OPENINGS[key];
        if (known == null) {
            known = opening(frame);
            OPENINGS[key] = known;
        }
        return known;
    }

    /** Returns the start of a frame's JSON, up to where the value of its total goes. */
    private static String opening(Frame frame) {
        StringBuilder json = JsonText.write(new StringBuilder("{\"marks\":"), frame.marks());
        List<Integer> pins = frame.pins();
        for (int i = 0; i < pins.size(); i++) {
            json.append(i == 0 ? ",\"pins\":[" : ",").append(pins.get(i).intValue());
        }
        return json.append("],\"total\":").toString();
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
            Optional<Pins> leave = balls.get(i).leave();
            json.append(leave.isPresent() ? "[" + leave.get().toString().replace('-', ',') + "]" : "null");
        }
        json.append(']');
    }
}
