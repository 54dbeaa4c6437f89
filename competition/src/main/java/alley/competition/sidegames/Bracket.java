package alley.competition.sidegames;

import alley.competition.roster.BowlerId;
import java.util.List;
import java.util.OptionalInt;

/**
 * The current state of one bracket of eight bowlers.
 *
 * @param rounds the slots of each round: eight, four, two and one. A slot is empty until its match is decided, and
 *     holds several bowlers after a tie.
 */
public record Bracket(int number, List<List<List<BracketSpot>>> rounds, List<SideGameResult.RankedEntry> winners) {
    public static final int SIZE = 8;
    public static final int GAMES = 3;
    public static final int MAX_ENTRIES_EACH = 999;

    /** A bowler in one round, with the score of that round's game once it is bowled. */
    public record BracketSpot(BowlerId bowler, OptionalInt score) {}

    public boolean has(BowlerId bowler) {
        return rounds.get(0).stream().anyMatch(slot -> slot.get(0).bowler().equals(bowler));
    }
}
