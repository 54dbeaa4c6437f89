package alley.competition.side;

import alley.competition.roster.BowlerId;
import java.util.List;
import java.util.Map;

/**
 * Everyone's games for one side game.
 *
 * @param games how many each bowls
 * @param highest the most that a game of a club's pot can score with handicap
 */
public record Field(Map<BowlerId, Games> bowlers, int games, int highest, boolean settled) {
    public Games of(BowlerId bowler) {
        Games own = bowlers.get(bowler);
        return own == null ? new Games(List.of(), 0, settled) : own;
    }
}
