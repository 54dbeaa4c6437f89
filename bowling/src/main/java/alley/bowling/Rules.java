package alley.bowling;

import static java.util.stream.Collectors.joining;

import alley.bowling.machine.Rack;
import alley.bowling.machine.RuleParameters;
import alley.bowling.machine.ScoringPosition;
import java.util.List;

/** A rule set, such as ten-pin or duckpin. Each has one instance, so rule sets can be compared with {@code ==}. */
public final class Rules {
    /** Ten-pin bowling as it is usually scored. */
    public static final Rules TENPIN = new Rules(RuleParameters.TENPIN);
    /** Ten-pin in which nine pins with a rack's first ball count as a strike. */
    public static final Rules NO_TAP_9 = new Rules(RuleParameters.NO_TAP_9);
    /** Ten-pin in which eight pins with a rack's first ball count as a strike. */
    public static final Rules NO_TAP_8 = new Rules(RuleParameters.NO_TAP_8);
    /** World Bowling's current-frame scoring: a strike scores 30, and a spare 10 plus the frame's first ball. */
    public static final Rules CURRENT_FRAME = new Rules(RuleParameters.CURRENT_FRAME);
    /** Duckpin, which has three balls a frame. Ten pins in three balls earn no bonus. */
    public static final Rules DUCKPIN = new Rules(RuleParameters.DUCKPIN);
    /** Candlepin, which is scored like duckpin. */
    public static final Rules CANDLEPIN = new Rules(RuleParameters.CANDLEPIN);

    /** Ten-pin with the gutters closed. It is scored like ten-pin, but its averages are kept separately. */
    public static final Rules BUMPERS = new Rules(RuleParameters.BUMPERS);

    /** Canadian five-pin: three balls a frame at pins worth 2, 3, 5, 3 and 2. A ball counts the value of its pins. */
    public static final Rules FIVE_PIN = new Rules(RuleParameters.FIVE_PIN);

    private static final List<Rules> ALL =
            List.of(TENPIN, NO_TAP_9, NO_TAP_8, CURRENT_FRAME, DUCKPIN, CANDLEPIN, BUMPERS, FIVE_PIN);

    private final String name;
    private final RuleParameters parameters;

    private final ScoringPosition start;

    private Rules(RuleParameters parameters) {
        this.name = parameters.name();
        this.parameters = parameters;
        this.start = ScoringPosition.start(parameters);
    }

    /** Returns every rule set, ten-pin first. */
    public static List<Rules> all() {
        return ALL;
    }

    /** Returns the rule set with the given {@link #name}, ignoring letter case. */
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

    /** Returns the highest score that a game can have under any rule set. */
    public static int highestScore() {
        int highest = 0;
        for (Rules rules : ALL) {
            highest = Math.max(highest, rules.perfectScore());
        }
        return highest;
    }

    /** Returns the rule set's name, such as {@code no-tap-9}. */
    public String name() {
        return name;
    }

    /** Returns the largest number of balls in a frame before the tenth. */
    public int ballsPerFrame() {
        return parameters.ballsPerFrame();
    }

    /** Returns the fewest pins that count as a strike, such as 9 in nine-pin no-tap. */
    public int strikePins() {
        return parameters.strikePins();
    }

    /** Returns whether each frame is scored at once, with no bonus from later balls. */
    public boolean isCurrentFrame() {
        return parameters.currentFrame();
    }

    /** Returns the pins of a full rack. */
    public Pins pins() {
        return Pins.ofMask(parameters.rack().all());
    }

    /** Returns the value of a full rack: 15 in five-pin, and otherwise 10. */
    public int rackValue() {
        return parameters.rack().value();
    }

    /** Returns the value of the given pins. Outside five-pin, each pin is worth 1. */
    public int worthOf(Pins some) {
        return parameters.rack().worthOf(some.mask());
    }

    /** Returns whether some pins are worth more than others, as in five-pin. */
    public boolean hasPinValues() {
        return parameters.rack().hasPinValues();
    }

    /** Returns whether a leave can be a {@link Pins#isSplit split}, which is defined only for a rack of ten pins. */
    public boolean hasSplits() {
        return parameters.rack() == Rack.TEN;
    }

    /** Returns whether leaves are written as letters, such as five-pin's H and A, instead of pin numbers. */
    public boolean hasLetterMarks() {
        return parameters.rack().hasLetterMarks();
    }

    /** Returns the text between the marks of a frame: a comma in five-pin, and otherwise an empty string. */
    public String markSeparator() {
        return parameters.rack().markSeparator();
    }

    /** Returns the points that a foul takes off the game, or 0 if a foul makes the ball score nothing instead. */
    public int foulPenalty() {
        return parameters.foulPenalty();
    }

    public int perfectScore() {
        return start.maxPointsLeft();
    }

    ScoringPosition start() {
        return start;
    }

    @Override
    public String toString() {
        return name;
    }
}
