package alley.scoresheet.stats;

import alley.bowling.Pins;
import alley.bowling.Rules;
import alley.bowling.stats.BallTally;
import alley.scoresheet.Translations;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A leave as a small picture of the rack, with the pins that missing it costs.
 *
 * @param games the address of the games that had this leave
 * @param count how many pins stood if it is unknown which pins they were, and otherwise empty
 */
public record LeaveView(Statistic figure, String games, boolean split, List<RackView.DrawnPin> pins, String count) {

    static LeaveView of(
            BallTally.LeaveToPractise practice, Rules rules, UnaryOperator<String> games, Translations words) {
        Statistic figure = Statistic.of(practice, rules, words);
        Pins standing = practice.leave().pins();

        List<RackView.DrawnPin> pins = RackView.of(rules, standing).pins();
        String count = standing == null ? String.valueOf(practice.leave().standing()) : "";
        return new LeaveView(
                figure, games.apply(figure.behind()), practice.leave().split(), pins, count);
    }
}
