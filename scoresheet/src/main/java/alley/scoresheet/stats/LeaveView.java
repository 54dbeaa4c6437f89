package alley.scoresheet.stats;

import alley.bowling.Pins;
import alley.bowling.Rules;
import alley.bowling.stats.BallTally;
import alley.scoresheet.Words;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A leave as a small picture of the rack, with what it costs.
 *
 * @param count how many stood, where it is not known which, or else empty
 */
public record LeaveView(Figure figure, String games, boolean split, List<RackView.Pin> pins, String count) {

    static LeaveView of(BallTally.Practice practice, Rules rules, UnaryOperator<String> games, Words words) {
        Figure figure = Figure.of(practice, rules, words);
        Pins standing = practice.leave().pins();

        return new LeaveView(
                figure,
                games.apply(figure.behind()),
                practice.leave().split(),
                RackView.of(rules, standing).pins(),
                standing == null ? String.valueOf(practice.leave().standing()) : "");
    }
}
