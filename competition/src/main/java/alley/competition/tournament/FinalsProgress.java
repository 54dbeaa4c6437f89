package alley.competition.tournament;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * How a round has gone, and what it needs of the director.
 *
 * @param next the squad that can be set up now
 * @param disputes the squads that have begun with other entries than the scores now send on
 * @param meetings a stepladder's matches, or each game's in match play
 * @param fields those who are in each of its squads that has begun, best first, by its week
 * @param decided the weeks of its matches and roll-offs that need no more games
 */
public record FinalsProgress(
        Optional<NextSquad> next,
        List<Dispute> disputes,
        List<HeadToHead> meetings,
        Map<Integer, List<EntryResult>> fields,
        Set<Integer> decided) {
    static final FinalsProgress NONE = new FinalsProgress(Optional.empty(), List.of(), List.of(), Map.of(), Set.of());

    /** A squad, with the entries that are to bowl in it. */
    public record NextSquad(Squad squad, List<EntryResult> entries) {}

    /**
     * A correction has changed who went through, or in which order.
     *
     * @param instead the squad as the scores now have it
     * @param isTied whether they leave a tie or a match open, so that nobody can be put in yet
     */
    public record Dispute(
            int session, List<EntryResult> seated, NextSquad instead, List<EntryResult> due, boolean isTied) {}

    /**
     * Two entries that meet.
     *
     * @param number the stepladder's match or the game, from 1
     * @param sides the higher seed first. One who is not known yet is missing.
     */
    public record HeadToHead(int number, List<Contender> sides, Optional<EntryResult> winner) {}

    /** One side of a meeting, with its scores in it. Its seed is 0 if a correction has taken that away. */
    public record Contender(int seed, EntryResult entry, List<Integer> scores, List<Integer> rollOff) {}
}
