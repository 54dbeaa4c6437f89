package alley.scoresheet.stats;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * One statistic as a tile on a page.
 *
 * @param games the address of the games that the statistic came from
 * @param rivals the same statistic for the bowler being compared with, if any
 */
public record StatisticTile(Statistic own, String games, Optional<Statistic> rivals) {
    public static List<StatisticTile> of(List<Statistic> own, List<Statistic> rivals, UnaryOperator<String> games) {
        List<StatisticTile> tiles = new ArrayList<>();
        for (Statistic figure : own) {
            Optional<Statistic> theirs = Optional.empty();
            for (Statistic other : rivals) {
                theirs = other.label().equals(figure.label()) ? Optional.of(other) : theirs;
            }
            tiles.add(new StatisticTile(figure, games.apply(figure.behind()), theirs));
        }
        return tiles;
    }
}
