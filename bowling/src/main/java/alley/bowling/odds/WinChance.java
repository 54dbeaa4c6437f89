package alley.bowling.odds;

import java.util.ArrayList;
import java.util.List;

/**
 * The chance that a player or a team wins or ties a match.
 *
 * @param win the chance of finishing first alone, which is 1 only when the win is certain
 * @param tie the chance of sharing first place
 */
public record WinChance(ScoreDistribution score, double win, double tie) {
    /** Returns each competitor's chances, given the distributions of their final scores, in the same order. */
    public static List<WinChance> among(List<ScoreDistribution> scores) {
        List<WinChance> chances = new ArrayList<>();
        for (int side = 0; side < scores.size(); side++) {
            List<ScoreDistribution> rivals = new ArrayList<>(scores);
            ScoreDistribution own = rivals.remove(side);
            chances.add(against(own, rivals));
        }
        return List.copyOf(chances);
    }

    private static WinChance against(ScoreDistribution own, List<ScoreDistribution> rivals) {
        if (rivals.stream().allMatch(rival -> rival.highest() < own.lowest())) {
            return new WinChance(own, 1, 0);
        }
        double win = 0;
        double tie = 0;
        for (int score = own.lowest(); score <= own.highest(); score++) {
            double allBelow = own.chanceOf(score);
            double someLevel = 0;
            for (ScoreDistribution rival : rivals) {
                double below = rival.chanceBelow(score);
                double level = rival.chanceOf(score);
                someLevel = someLevel * (below + level) + allBelow * level;
                allBelow *= below;
            }
            win += allBelow;
            tie += someLevel;
        }
        // Rounding must not show a certain win while the match is still open.
        return new WinChance(own, Math.min(win, Math.nextDown(1.0)), tie);
    }
}
