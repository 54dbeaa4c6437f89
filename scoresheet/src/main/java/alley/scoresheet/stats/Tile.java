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
public record Tile(Figure own, String games, Optional<Figure> rivals) {
    public static List<Tile> of(List<Figure> own, List<Figure> rivals, UnaryOperator<String> games) {
        List<Tile> tiles = new ArrayList<>();
        for (Figure figure : own) {
            Optional<Figure> theirs = Optional.empty();
            for (Figure other : rivals) {
                theirs = other.label().equals(figure.label()) ? Optional.of(other) : theirs;
            }
            tiles.add(new Tile(figure, games.apply(figure.behind()), theirs));
        }
        return tiles;
    }
}
