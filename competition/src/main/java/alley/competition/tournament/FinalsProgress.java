package alley.competition.tournament;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The state of a round of the finals, and what the tournament director has to do next.
 *
 * @param next the squad that is ready to be set up
 * @param disputes the squads that began with other entries than the current scores would advance
 * @param meetings the matches of a stepladder or of match play
 * @param fields the entries of each squad that has begun, best first, by session number
 * @param decided the session numbers of the matches and roll-offs that need no more games
 */
public record FinalsProgress(
        Optional<NextSquad> next,
        List<SeedingConflict> disputes,
        List<HeadToHead> meetings,
        Map<Integer, List<EntryResult>> fields,
        Set<Integer> decided) {
    static final FinalsProgress NONE = new FinalsProgress(Optional.empty(), List.of(), List.of(), Map.of(), Set.of());

    /** A squad, with the entries that are to bowl in it. */
    public record NextSquad(Squad squad, List<EntryResult> entries) {}

    /**
     * A squad whose entries or seeding no longer match the scores, because a score was corrected.
     *
     * @param instead the squad as the corrected scores would fill it
     * @param isTied whether a tie or a match is still open, so that the squad cannot be filled again yet
     */
    public record SeedingConflict(
            int session, List<EntryResult> seated, NextSquad instead, List<EntryResult> due, boolean isTied) {}

    /**
     * A match between two entries.
     *
     * @param number the number of the stepladder match or of the match-play game, from 1
     * @param sides the entries, higher seed first; an entry that is not known yet is left out
     */
    public record HeadToHead(int number, List<Contender> sides, Optional<EntryResult> winner) {}

    /** One side of a match, with its scores. The seed is 0 if a correction has put the entry out of the seeds. */
    public record Contender(int seed, EntryResult entry, List<Integer> scores, List<Integer> rollOff) {}
}
