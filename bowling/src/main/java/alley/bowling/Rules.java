package alley.bowling;

import static java.util.stream.Collectors.joining;

import alley.bowling.machine.Position;
import alley.bowling.machine.Variant;
import java.util.List;

/** A rule set. There is one instance of each, so they can be compared with {@code ==}. */
public final class Rules {
    /** Ten-pin bowling as it is usually scored. */
    public static final Rules TENPIN = new Rules("tenpin", 2, 10, false);
    /** Ten-pin in which nine pins with a rack's first ball count as a strike. */
    public static final Rules NO_TAP_9 = new Rules("no-tap-9", 2, 9, false);
    /** Ten-pin in which eight pins with a rack's first ball count as a strike. */
    public static final Rules NO_TAP_8 = new Rules("no-tap-8", 2, 8, false);
    /** World Bowling's scoring: a strike is 30, and a spare is 10 and that frame's first ball. */
    public static final Rules CURRENT_FRAME = new Rules("current-frame", 2, 10, true);
    /** Three balls a frame. Ten pins in three balls earn no bonus. */
    public static final Rules DUCKPIN = new Rules("duckpin", 3, 10, false);
    /** Scored like duckpin. */
    public static final Rules CANDLEPIN = new Rules("candlepin", 3, 10, false);

    /** Ten-pin with the gutters closed. It is scored the same, and has averages of its own. */
    public static final Rules BUMPERS = new Rules("bumpers", 2, 10, false);

    private static final List<Rules> ALL =
            List.of(TENPIN, NO_TAP_9, NO_TAP_8, CURRENT_FRAME, DUCKPIN, CANDLEPIN, BUMPERS);

    private final String name;
    private final Variant variant;

    private Rules(String name, int ballsPerFrame, int strikePins, boolean currentFrame) {
        this.name = name;
        this.variant = new Variant(ballsPerFrame, strikePins, currentFrame);
    }

    /** Every rule set, ten-pin first. */
    public static List<Rules> all() {
        return ALL;
    }

    /** The rule set with this {@link #name}, in any letter case. */
    public static Rules named(String name) {
        for (Rules rules : ALL) {
            if (rules.name.equalsIgnoreCase(name)) {
                return rules;
            }
        }
        throw Refusal.of(Refusal.Code.UNKNOWN_RULES)
                .with("name", name)
                .with("known", ALL.stream().map(Rules::name).collect(joining(", ")));
    }

    /** A name such as {@code no-tap-9}. */
    public String name() {
        return name;
    }

    /** The most balls in a frame before the tenth. */
    public int ballsPerFrame() {
        return variant.ballsPerFrame();
    }

    /** The fewest pins that make a strike. */
    public int strikePins() {
        return variant.strikePins();
    }

    /** Whether each frame is scored at once, with no bonus from later balls. */
    public boolean isCurrentFrame() {
        return variant.currentFrame();
    }

    Position start() {
        return Position.start(variant);
    }

    @Override
    public String toString() {
        return name;
    }
}
