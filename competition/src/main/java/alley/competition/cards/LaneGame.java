package alley.competition.cards;

import alley.competition.roster.BowlerId;
import java.util.List;
import java.util.Set;

/**
 * One card's part of one game on the lanes.
 *
 * @param over whether no more scores will come from it
 */
public record LaneGame(List<LaneScore> lines, Set<BowlerId> droppedOut, boolean over) {
    static final LaneGame NOT_BEGUN = new LaneGame(List.of(), Set.of(), false);

    /** A line of the match, whose score is pending until it is finished. */
    public record LaneScore(BowlerId bowler, Score score, int player) {}
}
