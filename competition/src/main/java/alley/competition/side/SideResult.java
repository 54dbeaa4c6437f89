package alley.competition.side;

import alley.competition.money.Pot;
import alley.competition.money.Sharing;
import alley.competition.roster.BowlerId;
import java.util.List;
import java.util.OptionalInt;

/**
 * A side game as it stands.
 *
 * @param tables one for each game that has a pot of its own, or else one
 * @param cuts an eliminator's games that have begun
 */
public record SideResult(
        Side side, Entered entered, List<Table> tables, List<Bracket> brackets, List<Cut> cuts, Pot pot) {
    /**
     * A ranking.
     *
     * @param game from 1, or 0 if it is of them all
     * @param waitingFor those whose score is still to come. Until there are none, there are no prizes.
     */
    public record Table(int game, List<Placed> rows, List<BowlerId> waitingFor) {}

    /**
     * A bowler or a pair in a table.
     *
     * @param lives those left in an eliminator before that game
     */
    public record Placed(int place, List<BowlerId> bowlers, int scratch, int total, int lives, long prize) {
        static Placed of(List<BowlerId> bowlers, int scratch, int total, int lives) {
            return new Placed(0, bowlers, scratch, total, lives, 0);
        }

        Placed at(int other, long won) {
            return new Placed(other, bowlers, scratch, total, lives, won);
        }
    }

    /** One game of an eliminator, with how many began it. It has no cut until it is decided, and the last has none. */
    public record Cut(int game, int alive, OptionalInt cut) {}

    public static SideResult of(Side side, Entered entered, Field field, Sharing sharing) {
        Purse purse = new Purse(side, entered, sharing);
        return switch (side.kind()) {
            case BRACKETS, REVERSE_BRACKETS -> Brackets.play(purse, field);
            case HIGH_GAME, CLUB_POT -> GamePots.play(purse, field);
            case ELIMINATOR -> Eliminator.play(purse, field);
            case MYSTERY_DOUBLES -> MysteryDoubles.play(purse, field);
        };
    }
}
