package alley.competition.sidegames;

import alley.competition.roster.BowlerId;
import java.util.List;
import java.util.Map;

/**
 * The scores of all bowlers for one side game.
 *
 * @param games the number of games that each bowler bowls
 * @param highest the cap on a game with handicap in a club pot
 */
public record SideGameScores(Map<BowlerId, BowlerGames> bowlers, int games, int highest, boolean settled) {
    public BowlerGames of(BowlerId bowler) {
        BowlerGames own = bowlers.get(bowler);
        return own == null ? new BowlerGames(List.of(), 0, settled) : own;
    }
}
