package alley.scoresheet;

import alley.bowling.Ball;
import alley.bowling.Frame;
import alley.bowling.Game;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One frame on the score sheet.
 *
 * @param total the running total, or empty while the frame waits for more balls
 * @param spoken what a screen reader says, or empty if the frame has not been begun
 */
public record FrameView(int number, List<BallBox> boxes, String total, String spoken) {
    /**
     * One ball's box, whose fields are empty until the ball is thrown.
     *
     * @param kind the CSS classes that colour the box
     * @param beside "F" for a five-pin foul, whose box shows both a mark and an F, or else empty
     */
    public record BallBox(String mark, String kind, String beside) {
        static final BallBox EMPTY = new BallBox("", "", "");

        static BallBox of(String written, Ball ball) {
            boolean withFoul = written.length() > 1 && ball.isFoul();
            String mark = withFoul ? written.substring(0, written.length() - 1) : written;
            String kind = ball.isFoul()
                    ? "foul"
                    : switch (mark) {
                        case "X" -> "strike";
                        case "/" -> "spare";
                        default -> ball.isSplit() ? "split" : "count";
                    };
            return new BallBox(mark.replace('-', '–'), mark.length() > 1 ? kind + " long" : kind, withFoul ? "F" : "");
        }
    }

    /** Returns all ten frames of a game, including the frames not yet bowled. */
    public static List<FrameView> of(Game game, Translations words) {
        List<Frame> frames = game.frames();
        List<FrameView> views = new ArrayList<>();
        for (int number = 1; number <= Game.FRAMES; number++) {
            int count = number == Game.FRAMES && !game.rules().isCurrentFrame()
                    ? 3
                    : game.rules().ballsPerFrame();
            views.add(
                    number > frames.size()
                            ? new FrameView(number, Collections.nCopies(count, BallBox.EMPTY), "", "")
                            : begun(frames.get(number - 1), count, words));
        }
        return views;
    }

    public boolean isBegun() {
        return !spoken.isEmpty();
    }

    private static FrameView begun(Frame frame, int count, Translations words) {
        List<String> marks = frame.marks();
        List<Ball> balls = frame.balls();
        List<BallBox> boxes = new ArrayList<>();
        for (int ball = 0; ball < count; ball++) {
            boxes.add(ball < marks.size() ? BallBox.of(marks.get(ball), balls.get(ball)) : BallBox.EMPTY);
        }
        String total = frame.total().isPresent() ? String.valueOf(frame.total().getAsInt()) : "";
        String spoken = String.join(", ", words.marks(frame));
        if (balls.stream().anyMatch(Ball::isSplit)) {
            spoken += " (" + words.text("terms.split.name") + ")";
        }
        spoken += total.isEmpty() ? "" : "; " + total;
        return new FrameView(frame.number(), boxes, total, words.text("refusal.in-frame", frame.number(), spoken));
    }
}
