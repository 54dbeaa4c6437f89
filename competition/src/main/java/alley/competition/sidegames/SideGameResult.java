package alley.competition.sidegames;

import alley.competition.money.Pot;
import alley.competition.money.PrizeRounding;
import alley.competition.roster.BowlerId;
import java.util.List;
import java.util.OptionalInt;

/**
 * A side game as it stands.
 *
 * @param tables one for each game that has a pot of its own, or else one
 * @param cuts an eliminator's games that have begun
 */
public record SideGameResult(
        SideGame side,
        PotEntrants entrants,
        List<RankedGame> tables,
        List<Bracket> brackets,
        List<EliminatorCut> cuts,
        Pot pot) {
    /**
     * A ranking.
     *
     * @param game from 1, or 0 if it is of them all
     * @param waitingFor those whose score is still to come. Until there are none, there are no prizes.
     */
    public record RankedGame(int game, List<RankedEntry> rows, List<BowlerId> waitingFor) {}

    /**
     * A bowler or a pair in a table.
     *
     * @param lives those left in an eliminator before that game
     */
    public record RankedEntry(int place, List<BowlerId> bowlers, int scratch, int total, int lives, long prize) {
        static RankedEntry of(List<BowlerId> bowlers, int scratch, int total, int lives) {
            return new RankedEntry(0, bowlers, scratch, total, lives, 0);
        }

        RankedEntry at(int other, long won) {
            return new RankedEntry(other, bowlers, scratch, total, lives, won);
        }
    }

    /** One game of an eliminator, with how many began it. It has no cut until it is decided, and the last has none. */
    public record EliminatorCut(int game, int alive, OptionalInt cut) {}

    public static SideGameResult of(SideGame side, PotEntrants entrants, SideGameField field, PrizeRounding rounding) {
        PotBuilder pot = new PotBuilder(side, entrants, rounding);
        return switch (side.kind()) {
            case BRACKETS, REVERSE_BRACKETS -> BracketPlay.play(pot, field);
            case HIGH_GAME, CLUB_POT -> GamePots.play(pot, field);
            case ELIMINATOR -> Eliminator.play(pot, field);
            case MYSTERY_DOUBLES -> MysteryDoubles.play(pot, field);
        };
    }
}
