package alley.bowling.bulk;

import static java.util.Objects.requireNonNullElse;

import alley.bowling.Rules;
import alley.bowling.machine.Position;
import alley.bowling.machine.Step;
import alley.bowling.machine.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The state machine as a table, for totals in bulk. It takes only finished games in the plainest marks, which can be read
 * in one way alone, and leaves everything else to the full reader.
 */
public final class MarkTable {
    /** What {@link #total} gives for a line that the full reader must see. */
    public static final int NOT_PLAIN = -1;

    private static final String PLAIN = "0123456789-FXx/ ,";
    private static final int ASCII = 128;
    private static final int EARNED_BITS = 8;

    // For each state and character: where the next state's row starts, above the pins earned. The first row is a dead
    // end.
    private final int[] table;
    private final BitSet finished = new BitSet();

    /**
     * A position, with what the spelling so far rules out.
     *
     * @param onlyDigits whether the line could still be pin counts
     * @param afterOne whether a zero would make a 10
     */
    private record State(Position position, boolean onlyDigits, boolean afterOne) {
        /** A record's own hash code takes longer to link than the whole table takes to build. */
        List<Object> key() {
            return List.of(position, onlyDigits, afterOne);
        }
    }

    /** The table of a rule set without {@link Rules#hasLetterMarks letter marks}. */
    public MarkTable(Rules rules) {
        List<State> states =
                new ArrayList<>(List.of(new State(Position.start(Variant.named(rules.name())), true, false)));
        Map<List<Object>, Integer> rows = new HashMap<>(Map.of(states.get(0).key(), ASCII));
        int[] cells = new int[0];
        for (int at = 0; at < states.size(); at++) {
            State state = states.get(at);
            int row = (at + 1) * ASCII;
            cells = cells.length > row ? cells : Arrays.copyOf(cells, 2 * (row + ASCII));
            finished.set(at + 1, state.position().isOver() && !state.onlyDigits());
            for (int each = 0; each < PLAIN.length(); each++) {
                char mark = PLAIN.charAt(each);
                boolean parts = (mark == ' ' || mark == ',') && state.position().ball() == 0;
                int pins = pins(mark, state);
                if (parts || state.position().allows(pins)) {
                    Step step = parts ? null : state.position().roll(pins);
                    State next = new State(
                            step == null ? state.position() : step.next(),
                            state.onlyDigits() && (parts || Character.isDigit(mark)),
                            mark == '1');
                    int fresh = (states.size() + 1) * ASCII;
                    int target = requireNonNullElse(rows.putIfAbsent(next.key(), fresh), fresh);
                    if (target == fresh) {
                        states.add(next);
                    }
                    cells[row + mark] = target << EARNED_BITS | (step == null ? 0 : step.earned());
                }
            }
        }
        table = cells;
    }

    /** The pins that a mark stands for, or -1 if it has no place here. */
    private static int pins(char mark, State state) {
        Position position = state.position();
        return switch (mark) {
            case 'X', 'x' -> position.isFreshRack() ? position.standing() : -1;
            case '/' -> position.isSpareChance() ? position.standing() : -1;
            case '-', 'F' -> 0;
            case '0' -> state.afterOne() ? -1 : 0;
            default -> Character.digit(mark, 10);
        };
    }

    /** The total of the game in these characters, or {@link #NOT_PLAIN}. */
    public int total(char[] text, int start, int end) {
        int[] cells = table;
        int row = ASCII;
        int total = 0;
        for (int at = start; at < end && row != 0; at++) {
            int cell = cells[row + Math.min(text[at], ASCII - 1)];
            total += cell & ((1 << EARNED_BITS) - 1);
            row = cell >> EARNED_BITS;
        }
        return finished.get(row / ASCII) ? total : NOT_PLAIN;
    }
}
