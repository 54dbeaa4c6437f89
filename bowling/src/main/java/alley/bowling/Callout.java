package alley.bowling;

import alley.bowling.machine.ScoringPosition;
import alley.bowling.machine.ScoringStep;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;

/** An achievement that a scoreboard announces, such as a turkey. Later releases may add callouts. */
public enum Callout {
    DOUBLE,
    TURKEY,
    FOUR_BAGGER,
    FIVE_BAGGER,
    SIX_BAGGER,
    SEVEN_IN_A_ROW,
    EIGHT_CONSECUTIVE,
    NINE_CONSECUTIVE,
    TEN_CONSECUTIVE,
    ELEVEN_CONSECUTIVE,
    /** A finished game in which every ball was a strike. */
    PERFECT_GAME,
    /** A strike in the ninth frame. */
    FOUNDATION,
    /** Three strikes in the tenth frame. */
    BATTER_OUT,
    /** A finished game with no open frame. */
    CLEAN_GAME;

    private static final List<Callout> RUNS = List.copyOf(EnumSet.range(DOUBLE, ELEVEN_CONSECUTIVE));

    private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** Returns the callout's name in JSON, such as {@code four-bagger}. */
    public String id() {
        return id;
    }

    /** Returns the callouts that a ball earns, the most important first. */
    static List<Callout> after(ScoredBall last) {
        if (!last.isStrike() && last.from().frame() < ScoringPosition.FRAMES) {
            return List.of();
        }
        boolean over = last.step().next().isOver();
        int run = 0;
        boolean fouled = false;
        for (ScoredBall each = last; each != null && each.isStrike(); each = each.previous()) {
            run++;
            fouled |= each.ball().isFoul();
        }
        if (last.from().frame() < ScoringPosition.FRAMES - 1) {
            return run < 2 ? List.of() : List.of(RUNS.get(run - 2));
        }
        List<Callout> callouts = new ArrayList<>();
        if (over && run == last.number() && !fouled) {
            callouts.add(PERFECT_GAME);
        }
        if (run >= 2 && run - 2 < RUNS.size()) {
            callouts.add(RUNS.get(run - 2));
        }
        if (run >= 1 && last.from().frame() == ScoringPosition.FRAMES - 1) {
            callouts.add(FOUNDATION);
        }
        if (run >= 3 && last.from().ball() == 2) {
            callouts.add(BATTER_OUT);
        }
        if (over && isClean(last)) {
            callouts.add(CLEAN_GAME);
        }
        return List.copyOf(callouts);
    }

    /** Returns whether the game has no open frame, that is, no missed spare other than on a fill ball. */
    private static boolean isClean(ScoredBall last) {
        for (ScoredBall each = last; each != null; each = each.previous()) {
            if (each.from().isSpareChance()
                    && !each.from().isFill()
                    && each.step().kind() == ScoringStep.BallOutcome.COUNT) {
                return false;
            }
        }
        return true;
    }
}
