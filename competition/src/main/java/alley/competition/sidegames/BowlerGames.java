package alley.competition.sidegames;

import alley.competition.cards.Score;
import java.util.List;
import java.util.OptionalInt;

/**
 * The games that a bowler brings to side games.
 *
 * @param settled whether no more can come, so that one which is missing is forfeited
 */
public record BowlerGames(List<Score> scores, int handicap, boolean settled) {
    /** It is empty while it is to come. One that is forfeited scores 0, with no handicap. */
    OptionalInt score(int game, boolean scratch) {
        Score score = game < scores.size() ? scores.get(game) : Score.PENDING;
        if (score.isBowled()) {
            return OptionalInt.of(score.pins() + (scratch ? 0 : handicap));
        }
        return settled || score.isInLineUp() ? OptionalInt.of(0) : OptionalInt.empty();
    }

    public boolean hasBegun() {
        return scores.stream().anyMatch(Score::isPresent);
    }
}
