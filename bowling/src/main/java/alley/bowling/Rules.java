package alley.bowling;

import static java.util.stream.Collectors.joining;

import alley.bowling.machine.Position;
import alley.bowling.machine.Rack;
import alley.bowling.machine.Variant;
import java.util.List;

/** A rule set. There is one instance of each, so they can be compared with {@code ==}. */
public final class Rules {
    /** Ten-pin bowling as it is usually scored. */
    public static final Rules TENPIN = new Rules(Variant.TENPIN);
    /** Ten-pin in which nine pins with a rack's first ball count as a strike. */
    public static final Rules NO_TAP_9 = new Rules(Variant.NO_TAP_9);
    /** Ten-pin in which eight pins with a rack's first ball count as a strike. */
    public static final Rules NO_TAP_8 = new Rules(Variant.NO_TAP_8);
    /** World Bowling's scoring: a strike is 30, and a spare is 10 and that frame's first ball. */
    public static final Rules CURRENT_FRAME = new Rules(Variant.CURRENT_FRAME);
    /** Three balls a frame. Ten pins in three balls earn no bonus. */
    public static final Rules DUCKPIN = new Rules(Variant.DUCKPIN);
    /** Scored like duckpin. */
    public static final Rules CANDLEPIN = new Rules(Variant.CANDLEPIN);

    /** Ten-pin with the gutters closed. It is scored the same, and has averages of its own. */
    public static final Rules BUMPERS = new Rules(Variant.BUMPERS);

    /** Canada's game: five pins worth 2, 3, 5, 3 and 2, and three balls a frame. Every count of pins is their value. */
    public static final Rules FIVE_PIN = new Rules(Variant.FIVE_PIN);

    private static final List<Rules> ALL =
            List.of(TENPIN, NO_TAP_9, NO_TAP_8, CURRENT_FRAME, DUCKPIN, CANDLEPIN, BUMPERS, FIVE_PIN);

    private final String name;
    private final Variant variant;

    private final Position start;

    private Rules(Variant variant) {
        this.name = variant.name();
        this.variant = variant;
        this.start = Position.start(variant);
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

    /** The highest score that a game can have under any rule set. */
    public static int highestScore() {
        int highest = 0;
        for (Rules rules : ALL) {
            highest = Math.max(highest, rules.perfectScore());
        }
        return highest;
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

    /** The pins of a full rack. */
    public Pins pins() {
        return Pins.ofMask(variant.rack().all());
    }

    /** What clearing a rack is worth. */
    public int rackValue() {
        return variant.rack().value();
    }

    /** What these pins of the rack are worth. */
    public int worthOf(Pins some) {
        return variant.rack().worthOf(some.mask());
    }

    /** Whether some pins are worth more than others, as in five-pin. */
    public boolean hasPinValues() {
        return variant.rack().hasPinValues();
    }

    /** Whether a leave can be a {@link Pins#isSplit split}, which is defined only for the triangle of ten pins. */
    public boolean hasSplits() {
        return variant.rack() == Rack.TEN;
    }

    /** Whether leaves are known by letters, such as five-pin's H and A, and not by their pins' numbers. */
    public boolean hasLetterMarks() {
        return variant.rack().hasLetterMarks();
    }

    /** What is written between the marks of a frame: a comma in five-pin, and otherwise nothing. */
    public String markSeparator() {
        return variant.rack().markSeparator();
    }

    /** What a foul takes off the game. It is 0 where a foul makes the ball score nothing instead. */
    public int foulPenalty() {
        return variant.foulPenalty();
    }

    /** The score of a perfect game. */
    public int perfectScore() {
        return start.mostToCome();
    }

    Position start() {
        return start;
    }

    @Override
    public String toString() {
        return name;
    }
}
