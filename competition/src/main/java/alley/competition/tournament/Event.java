package alley.competition.tournament;

import alley.competition.money.FeeAndPrizes;
import java.util.List;
import java.util.Optional;

/**
 * One event of a tournament: games that are bowled, a sum of other events, or a round for the best of an earlier one.
 *
 * @param sumOf the events whose games it adds up, if it has none of its own
 * @param best how many of those games count, or 0 for all
 * @param optional whether a sum ranks only those who entered it
 */
public record Event(
        String name,
        int teamSize,
        int games,
        List<String> sumOf,
        int best,
        boolean scratch,
        boolean byDivision,
        boolean optional,
        AwardRules awards,
        FeeAndPrizes stake,
        Optional<RoundRules> round) {
    public enum Award {
        TOTAL,
        SERIES,
        GAME
    }

    /** The awards in their order, and whether each passes over the winners of those before it. */
    public record AwardRules(List<Award> kinds, boolean oneEach) {}

    public enum PlayStyle {
        PINS,
        MATCH_PLAY,
        STEPLADDER
    }

    /**
     * Who goes on from an earlier event, and how they then meet.
     *
     * @param cut how many go on
     * @param carry whether they keep their pins
     */
    public record RoundRules(String after, int cut, boolean carry, PlayStyle play, int winBonus, int tieBonus) {}

    /** Whether anyone can enter its squads. */
    public boolean isOpen() {
        return sumOf.isEmpty() && round.isEmpty();
    }

    /** Whether a row's average reaches no division, where only divisions have prizes. */
    public boolean isOutside(EntryResult row) {
        return byDivision && row.division().isEmpty();
    }

    public PlayStyle play() {
        return round.map(RoundRules::play).orElse(PlayStyle.PINS);
    }
}
