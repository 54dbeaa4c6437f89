package alley.competition.cards;

import java.util.Locale;

/** One bowler's score in one game, or the reason why there is none. */
public record Score(ScoreType kind, int pins) {
    public static final Score NONE = new Score(ScoreType.NONE, 0);
    public static final Score PENDING = new Score(ScoreType.PENDING, 0);
    public static final Score ABSENT = new Score(ScoreType.ABSENT, 0);
    public static final Score VACANT = new Score(ScoreType.VACANT, 0);

    public enum ScoreType {
        BOWLED,
        /** The game counts for the team, but not toward the bowler's average. */
        TEAM_ONLY,
        ABSENT,
        VACANT,
        /** The bowler is not in the line-up for this game. */
        NONE,
        PENDING
    }

    public static Score of(int pins) {
        return new Score(ScoreType.BOWLED, pins);
    }

    public boolean isPending() {
        return kind == ScoreType.PENDING;
    }

    /** Whether the score counts toward the bowler's average. */
    public boolean isBowled() {
        return kind == ScoreType.BOWLED;
    }

    public boolean isPresent() {
        return kind == ScoreType.BOWLED || kind == ScoreType.TEAM_ONLY;
    }

    public boolean isBlind() {
        return kind == ScoreType.ABSENT || kind == ScoreType.VACANT;
    }

    public boolean isInLineUp() {
        return isPresent() || isBlind();
    }

    /** Returns the score as it is written in a scores file, such as "180", "t180" or "absent". */
    @Override
    public String toString() {
        return switch (kind) {
            case BOWLED -> String.valueOf(pins);
            case TEAM_ONLY -> "t" + pins;
            case NONE -> "";
            case ABSENT, VACANT, PENDING -> kind.name().toLowerCase(Locale.ROOT);
        };
    }
}
