package alley.bowling.odds;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How one side stands against the others.
 *
 * @param win the chance of finishing first alone, which is 1 only when nothing else can happen
 * @param tie the chance of sharing first place
 */
public record Chance(Distribution score, double win, double tie) {
    /** The chances of sides with these final scores, in the same order. */
    public static List<Chance> among(List<Distribution> scores) {
        return IntStream.range(0, scores.size())
                .mapToObj(side -> {
                    List<Distribution> rivals = new ArrayList<>(scores);
                    return against(rivals.remove(side), rivals);
                })
                .toList();
    }

    private static Chance against(Distribution own, List<Distribution> rivals) {
        if (rivals.stream().allMatch(rival -> rival.highest() < own.lowest())) {
            return new Chance(own, 1, 0);
        }
        double win = 0;
        double tie = 0;
        for (int score = own.lowest(); score <= own.highest(); score++) {
            double allBelow = own.chanceOf(score);
            double someLevel = 0;
            for (Distribution rival : rivals) {
                double below = rival.chanceBelow(score);
                double level = rival.chanceOf(score);
                someLevel = someLevel * (below + level) + allBelow * level;
                allBelow *= below;
            }
            win += allBelow;
            tie += someLevel;
        }
        // Rounding must not make a sure thing of a match that is still open.
        return new Chance(own, Math.min(win, Math.nextDown(1.0)), tie);
    }
}
