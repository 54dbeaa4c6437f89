package alley.competition.sidegames;

import alley.competition.roster.BowlerId;
import java.util.List;
import java.util.Map;

/**
 * Everyone's games for one side game.
 *
 * @param games how many each bowls
 * @param highest the most that a game of a club's pot can score with handicap
 */
public record SideGameField(Map<BowlerId, BowlerGames> bowlers, int games, int highest, boolean settled) {
    public BowlerGames of(BowlerId bowler) {
        BowlerGames own = bowlers.get(bowler);
        return own == null ? new BowlerGames(List.of(), 0, settled) : own;
    }
}
