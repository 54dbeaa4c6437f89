package alley.app.terminal;

import static java.util.stream.Collectors.joining;

import alley.app.text.Language;
import alley.bowling.Ball;
import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Explains how each frame's score adds up. */
public final class ScoreExplanation {
    private ScoreExplanation() {}

    /** Returns a line of text for each frame that has been started. */
    public static List<String> of(Game game, Language language) {
        List<Frame> frames = game.frames();
        return frames.stream()
                .map(frame -> line(frame, frames.subList(frame.number(), frames.size()), game.rules(), language))
                .toList();
    }

    private static String line(Frame frame, List<Frame> later, Rules rules, Language language) {
        List<String> terms = new ArrayList<>();
        terms.add(language.text(
                frame.isStrike() ? "score.own-strike" : frame.isSpare() ? "score.own-spare" : "score.own",
                frame.pins().stream().map(String::valueOf).collect(joining(" + "))));
        int bonus = frame.score()
                - frame.pins().stream().mapToInt(Integer::intValue).sum();
        if (rules.isCurrentFrame() && bonus > 0) {
            terms.add(language.text(frame.isStrike() ? "score.strike-bonus" : "score.first-ball-again", bonus));
        }
        int lastTerm = terms.size() + frame.bonusBalls();
        for (Frame next : later) {
            for (int ball = 0; ball < next.pins().size() && terms.size() < lastTerm; ball++) {
                terms.add(language.text("score.later-ball", next.pins().get(ball), next.number(), ball + 1));
            }
        }
        StringBuilder sum = new StringBuilder(String.join(" + ", terms));
        for (Ball ball : frame.balls()) {
            if (ball.isFoul() && rules.foulPenalty() > 0) {
                sum.append(" - ").append(language.text("score.foul-penalty", rules.foulPenalty()));
            }
        }
        OptionalInt total = frame.total();
        return total.isPresent()
                ? language.text("score.sum", frame.number(), sum, frame.score(), total.getAsInt())
                : language.text("score.sum-so-far", frame.number(), sum, frame.score());
    }
}
