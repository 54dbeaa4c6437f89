package alley.bowling.machine;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The parameters in which rule sets differ. Each rule set interns its own {@link ScoringPosition}s on first use. */
public final class RuleParameters {
    public static final RuleParameters TENPIN = new RuleParameters("tenpin", Rack.TEN, 2, 10, false, 0);
    public static final RuleParameters NO_TAP_9 = new RuleParameters("no-tap-9", Rack.TEN, 2, 9, false, 0);
    public static final RuleParameters NO_TAP_8 = new RuleParameters("no-tap-8", Rack.TEN, 2, 8, false, 0);
    public static final RuleParameters CURRENT_FRAME = new RuleParameters("current-frame", Rack.TEN, 2, 10, true, 0);
    public static final RuleParameters DUCKPIN = new RuleParameters("duckpin", Rack.TEN, 3, 10, false, 0);
    public static final RuleParameters CANDLEPIN = new RuleParameters("candlepin", Rack.TEN, 3, 10, false, 0);
    public static final RuleParameters BUMPERS = new RuleParameters("bumpers", Rack.TEN, 2, 10, false, 0);
    public static final RuleParameters FIVE_PIN = new RuleParameters("five-pin", Rack.FIVE, 3, 15, false, 15);

    private static final List<RuleParameters> ALL =
            List.of(TENPIN, NO_TAP_9, NO_TAP_8, CURRENT_FRAME, DUCKPIN, CANDLEPIN, BUMPERS, FIVE_PIN);

    private final String name;
    private final Rack rack;
    private final int ballsPerFrame;
    private final int strikePins;
    private final boolean currentFrame;
    private final int foulPenalty;
    private final Map<Long, ScoringPosition> positions = new ConcurrentHashMap<>();

    private RuleParameters(
            String name, Rack rack, int ballsPerFrame, int strikePins, boolean currentFrame, int foulPenalty) {
        this.name = name;
        this.rack = rack;
        this.ballsPerFrame = ballsPerFrame;
        this.strikePins = strikePins;
        this.currentFrame = currentFrame;
        this.foulPenalty = foulPenalty;
    }

    /** Finds the parameters by a rule set's name, because the exported types must not expose this package. */
    public static RuleParameters named(String name) {
        for (RuleParameters parameters : ALL) {
            if (parameters.name.equals(name)) {
                return parameters;
            }
        }
        throw new IllegalArgumentException(name);
    }

    public String name() {
        return name;
    }

    public Rack rack() {
        return rack;
    }

    public int ballsPerFrame() {
        return ballsPerFrame;
    }

    /** Returns the fewest pins that count as a strike on a rack's first ball. */
    public int strikePins() {
        return strikePins;
    }

    /** Returns whether a frame is scored at once, with no bonus from later balls. */
    public boolean currentFrame() {
        return currentFrame;
    }

    /** Returns the points that a foul takes off the game, or 0 if a foul makes the ball score nothing instead. */
    public int foulPenalty() {
        return foulPenalty;
    }

    /** Returns the single shared instance of the position with the given key. */
    ScoringPosition intern(long key, ScoringPosition position) {
        ScoringPosition known = positions.putIfAbsent(key, position);
        return known != null ? known : position;
    }
}
