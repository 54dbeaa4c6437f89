package alley.competition.money;

import alley.competition.roster.BowlerId;

/**
 * One line of the treasurer's book.
 *
 * @param id 0 for a line that follows from the rules and the scores, and is not stored
 * @param bowler whose account it is on, if anyone's
 * @param amount never below 0: the kind says which way it goes
 */
public record Entry(long id, Kind kind, int week, BowlerId bowler, long amount, String note) {
    /** What a line does to what its bowler owes, and to the cash. */
    public enum Kind {
        DUES(1, 0),
        /** The dues of the calendar year in its note, in place of that year's monthly ones. */
        YEARLY_DUES(1, 0),
        GAME_FEE(1, 0),
        ENTRY_FEE(1, 0),
        FINE(1, 0),
        CHARGE(1, 0),
        AWARD(-1, 0),
        PRIZE(-1, 0),
        REFUND(-1, 0),
        CREDIT(-1, 0),
        PAYMENT(-1, 1),
        PAYOUT(1, -1),
        INCOME(0, 1),
        COST(0, -1),
        /** The cash that was counted on the night. */
        COUNTED(0, 0),
        /** Marks the week by whose standings the prize fund is shared. */
        FUND_SHARED(0, 0);

        private final int owed;
        private final int cash;

        Kind(int owed, int cash) {
            this.owed = owed;
            this.cash = cash;
        }

        public boolean isOnAnAccount() {
            return owed != 0;
        }
    }

    public static Entry derived(Kind kind, int week, BowlerId bowler, long amount, String note) {
        return new Entry(0, kind, week, bowler, amount, note);
    }

    public boolean isDues() {
        return kind == Kind.DUES || kind == Kind.YEARLY_DUES;
    }

    public boolean isStored() {
        return id != 0;
    }

    /** What it adds to what its bowler owes. */
    public long owed() {
        return kind.owed * amount;
    }

    public long cash() {
        return kind.cash * amount;
    }

    public Entry of(BowlerId other) {
        return new Entry(id, kind, week, other, amount, note);
    }

    public Entry stored(long under) {
        return new Entry(under, kind, week, bowler, amount, note);
    }
}
