package alley.competition.cards;

import alley.competition.roster.BowlerId;
import java.util.List;
import java.util.Set;

/**
 * The part of one game on the lanes that belongs to one card.
 *
 * @param over whether the game will produce no more scores
 */
public record LaneGame(List<LaneScore> lines, Set<BowlerId> droppedOut, boolean over) {
    static final LaneGame NOT_BEGUN = new LaneGame(List.of(), Set.of(), false);

    /** One player's score in the match, which is pending until the player finishes. */
    public record LaneScore(BowlerId bowler, Score score, int player) {}
}
