package alley.competition.sidegames;

import alley.competition.roster.BowlerId;
import java.util.List;
import java.util.OptionalInt;

/**
 * One bracket as it stands.
 *
 * @param rounds the eight who were drawn, then four, two and one. A slot has all who tied for it, or nobody yet.
 */
public record Bracket(int number, List<List<List<BracketSpot>>> rounds, List<SideGameResult.RankedEntry> winners) {
    public static final int SIZE = 8;
    public static final int GAMES = 3;
    public static final int MAX_ENTRIES_EACH = 999;

    /** A bowler in a round, with their score in its game once there is one. */
    public record BracketSpot(BowlerId bowler, OptionalInt score) {}

    public boolean has(BowlerId bowler) {
        return rounds.get(0).stream().anyMatch(slot -> slot.get(0).bowler().equals(bowler));
    }
}
