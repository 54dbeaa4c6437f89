package alley.competition.sidegames;

import alley.competition.money.FeeAndPrizes;
import java.util.List;

/**
 * The rules of a side game, which is played on games that are bowled anyway.
 *
 * @param event whose games it uses, in a tournament
 * @param lives how many cuts an eliminator's bowler can miss, the last of which puts them out
 */
public record SideGame(String name, SideGameType kind, String event, boolean scratch, FeeAndPrizes stake, int lives) {
    public enum SideGameType {
        BRACKETS,
        REVERSE_BRACKETS,
        HIGH_GAME,
        ELIMINATOR,
        MYSTERY_DOUBLES,
        /** A Korean club's 사이드. */
        CLUB_POT;

        /** Only brackets can be entered more than once. */
        public boolean isBrackets() {
            return this == BRACKETS || this == REVERSE_BRACKETS;
        }

        public boolean isDrawn() {
            return isBrackets() || this == MYSTERY_DOUBLES;
        }
    }

    /** The prizes of a pot of this size. Unless the rules say otherwise, the winner takes it all. */
    List<Long> prizesOf(long pot) {
        return stake.namesPrizes() ? stake.prizesOf(pot) : List.of(pot);
    }
}
