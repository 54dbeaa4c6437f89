package alley.scoresheet.stats;

import alley.bowling.stats.BallTally;
import alley.scoresheet.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What to practise.
 *
 * @param all every leave, the commonest first
 */
public record PracticeView(List<LeaveView> costliest, List<LeaveView> all) {
    private static final int TO_PRACTISE = 6;

    public static PracticeView of(Tallies tallies, UnaryOperator<String> games, Words words) {
        List<LeaveView> costliest = new ArrayList<>();
        List<LeaveView> all = new ArrayList<>();
        for (BallTally.Practice each : tallies.balls().practice()) {
            LeaveView leave = LeaveView.of(each, tallies.rules(), games, words);
            all.add(leave);
            if (each.cost() > 0 && costliest.size() < TO_PRACTISE) {
                costliest.add(leave);
            }
        }
        all.sort(Comparator.comparingInt(leave -> -(int) leave.faced()));
        return new PracticeView(costliest, all);
    }
}
