package alley.competition.sidegames;

import alley.competition.cards.Score;
import java.util.List;
import java.util.OptionalInt;

/**
 * One bowler's scores and handicap, as side games use them.
 *
 * @param settled whether no more scores can come, so that a missing game is forfeited
 */
public record BowlerGames(List<Score> scores, int handicap, boolean settled) {
    /** Returns a game's score, or empty if the game is still to come. A forfeited game scores 0, without handicap. */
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
