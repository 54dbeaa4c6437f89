package alley.scoresheet;

import alley.bowling.Ball;
import alley.bowling.Frame;
import alley.bowling.Game;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One frame on the sheet.
 *
 * @param total the running total, or empty until it is final
 * @param spoken what a screen reader says, or empty if the frame has not been begun
 */
public record FrameView(int number, List<Box> boxes, String total, String spoken) {
    /** One ball's box. The kind gives its colour, and all is empty until the ball is thrown. Five-pin's F goes beside a mark. */
    public record Box(String mark, String kind, String beside) {
        static final Box EMPTY = new Box("", "", "");

        static Box of(String written, Ball ball) {
            boolean withFoul = written.length() > 1 && ball.isFoul();
            String mark = withFoul ? written.substring(0, written.length() - 1) : written;
            String kind = ball.isFoul()
                    ? "foul"
                    : switch (mark) {
                        case "X" -> "strike";
                        case "/" -> "spare";
                        default -> ball.isSplit() ? "split" : "count";
                    };
            return new Box(mark.replace('-', '–'), mark.length() > 1 ? kind + " long" : kind, withFoul ? "F" : "");
        }
    }

    /** All ten frames of a game. */
    public static List<FrameView> of(Game game, Words words) {
        List<Frame> frames = game.frames();
        List<FrameView> views = new ArrayList<>();
        for (int number = 1; number <= Game.FRAMES; number++) {
            int count = number == Game.FRAMES && !game.rules().isCurrentFrame()
                    ? 3
                    : game.rules().ballsPerFrame();
            views.add(
                    number > frames.size()
                            ? new FrameView(number, Collections.nCopies(count, Box.EMPTY), "", "")
                            : begun(frames.get(number - 1), count, words));
        }
        return views;
    }

    public boolean isBegun() {
        return !spoken.isEmpty();
    }

    private static FrameView begun(Frame frame, int count, Words words) {
        List<String> marks = frame.marks();
        List<Ball> balls = frame.balls();
        List<Box> boxes = new ArrayList<>();
        for (int ball = 0; ball < count; ball++) {
            boxes.add(ball < marks.size() ? Box.of(marks.get(ball), balls.get(ball)) : Box.EMPTY);
        }
        String total = frame.total().isPresent() ? String.valueOf(frame.total().getAsInt()) : "";
        String spoken = String.join(", ", words.marks(frame));
        if (balls.stream().anyMatch(Ball::isSplit)) {
            spoken += " (" + words.text("terms.split.name") + ")";
        }
        return new FrameView(
                frame.number(),
                boxes,
                total,
                words.text("refusal.in-frame", frame.number(), total.isEmpty() ? spoken : spoken + "; " + total));
    }
}
