package alley.competition.cards;

import java.util.Locale;

/** One cell of a score sheet. */
public record Score(Kind kind, int pins) {
    public static final Score NONE = new Score(Kind.NONE, 0);
    public static final Score PENDING = new Score(Kind.PENDING, 0);
    public static final Score ABSENT = new Score(Kind.ABSENT, 0);
    public static final Score VACANT = new Score(Kind.VACANT, 0);

    public enum Kind {
        BOWLED,
        /** Bowled, but for the team alone and not toward an average. */
        TEAM_ONLY,
        ABSENT,
        VACANT,
        /** Not in the line-up for this game. */
        NONE,
        /** Still to be bowled or entered. */
        PENDING
    }

    public static Score of(int pins) {
        return new Score(Kind.BOWLED, pins);
    }

    public boolean isPending() {
        return kind == Kind.PENDING;
    }

    /** Whether it counts toward the bowler's average. */
    public boolean isBowled() {
        return kind == Kind.BOWLED;
    }

    public boolean isPresent() {
        return kind == Kind.BOWLED || kind == Kind.TEAM_ONLY;
    }

    public boolean isBlind() {
        return kind == Kind.ABSENT || kind == Kind.VACANT;
    }

    public boolean isInLineUp() {
        return isPresent() || isBlind();
    }

    /** The cell as a scores file has it. */
    @Override
    public String toString() {
        return isPresent()
                ? (kind == Kind.TEAM_ONLY ? "t" : "") + pins
                : kind == Kind.NONE ? "" : kind.name().toLowerCase(Locale.ROOT);
    }
}
