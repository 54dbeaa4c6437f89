package alley.wings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A recorded game: its level, random seed, inputs, engine version and result. */
public final class Replay {
    /** The engine's version, which is raised whenever the same inputs could produce a different game. */
    public static final int ENGINE = 1;

    /** The longest game that can be recorded: 30 minutes. */
    public static final int MOST_TICKS = 30 * 60 * World.TICKS_A_SECOND;

    private static final String FIRST_LINE = "Wings Quest replay";
    private static final int INPUTS_A_LINE = 70;

    private final List<String> lines;
    private final int engine;
    private final Result recorded;

    private Replay(String text) {
        lines = LevelText.lines(text);
        if (!lines.get(0).trim().equals(FIRST_LINE)) {
            throw new Fault(Fault.Code.BAD_REPLAY, 1, 1, FIRST_LINE);
        }
        engine = number("engine");
        recorded = new Result(outcome(), number("seeds"), number("score"), number("bonuses"), number("ticks"));
    }

    /** Reads a replay's text, from any engine, or throws a {@link Fault}. */
    public static Replay read(String text) {
        return new Replay(text);
    }

    /** Records a game from one input for each tick. The random seed is from 0 to 999,999,999. */
    public static Replay of(Level level, int seed, List<Input> inputs) {
        if (inputs.size() > MOST_TICKS) {
            throw tooLong(1);
        }
        Result result = run(level, seed, inputs).result();
        StringBuilder text = new StringBuilder(FIRST_LINE + "\nengine: " + ENGINE + "\nrandom-seed: " + seed);
        text.append(
                "\noutcome: " + result.outcome().id() + "\nseeds: " + result.seeds() + "\nscore: " + result.score());
        text.append("\nbonuses: " + result.bonuses() + "\nticks: " + result.ticks());
        int lineStart = -INPUTS_A_LINE;
        for (int start = 0, end = 1; start < result.ticks(); end++) {
            if (end == result.ticks() || inputs.get(end) != inputs.get(start)) {
                if (text.length() - lineStart >= INPUTS_A_LINE) {
                    lineStart = text.length();
                    text.append("\ninputs: ");
                }
                text.append(end - start > 1 ? String.valueOf(end - start) : "")
                        .append(inputs.get(start).letter());
                start = end;
            }
        }
        return new Replay(text + "\n\n" + level);
    }

    /** Records a game in which each move flies one tile. A move into a tree is ignored. */
    public static Replay ofMoves(Level level, int seed, List<Input> moves) {
        List<Input> inputs = new ArrayList<>();
        World world = World.start(level, seed);
        for (int i = 0; i < moves.size() && !world.isOver() && inputs.size() <= MOST_TICKS; i++) {
            world = world.flyTile(moves.get(i), inputs);
        }
        return of(level, seed, inputs);
    }

    private static World run(Level level, int seed, List<Input> inputs) {
        World world = World.start(level, seed);
        for (Input input : inputs) {
            world = world.step(input);
        }
        return world;
    }

    /** Returns the engine version that recorded the game. Only replays of version {@link #ENGINE} can be played. */
    public int engine() {
        return engine;
    }

    /** Returns the result that the replay's text claims. Use {@link #play} to verify the claim. */
    public Result recorded() {
        return recorded;
    }

    /** Plays the recorded inputs, and returns the world after the last input. */
    public World play() {
        return run(level(), seed(), inputs());
    }

    public Level level() {
        checkEngine();
        return new Level(lines, headerEnd());
    }

    /** Returns the random seed. */
    public int seed() {
        return number("random-seed");
    }

    /** Returns one input for each tick. */
    public List<Input> inputs() {
        checkEngine();
        List<Input> inputs = new ArrayList<>();
        for (int line = find("inputs", 1); line >= 0; line = find("inputs", line + 1)) {
            String runs = value(line);
            for (int start = 0, end = 0; start < runs.length(); end++) {
                if (end == runs.length() - 1 || !LevelText.isDigit(runs.charAt(end))) {
                    int times = end == start ? 1 : LevelText.number(runs.substring(start, end));
                    Input input = Input.of(runs.charAt(end)).orElse(null);
                    if (input == null || times < 0) {
                        int column = lines.get(line).indexOf(runs) + end + 1;
                        throw new Fault(Fault.Code.BAD_REPLAY, line + 1, column, "inputs");
                    }
                    if (times > MOST_TICKS - inputs.size()) {
                        throw tooLong(line + 1);
                    }
                    inputs.addAll(Collections.nCopies(times, input));
                    start = end + 1;
                }
            }
        }
        return inputs;
    }

    private static Fault tooLong(int line) {
        return new Fault(Fault.Code.TOO_LONG, line, 1, String.valueOf(MOST_TICKS / World.TICKS_A_SECOND / 60));
    }

    private void checkEngine() {
        if (engine != ENGINE) {
            throw new Fault(Fault.Code.OTHER_ENGINE, find("engine", 1) + 1, 1, String.valueOf(engine));
        }
    }

    private int headerEnd() {
        int line = 0;
        while (line < lines.size() && !lines.get(line).trim().isEmpty()) {
            line++;
        }
        return line;
    }

    /** Returns the index of the next header line with the key, or -1. Unknown keys of later releases are skipped. */
    private int find(String key, int from) {
        for (int line = from; line < lines.size() && !lines.get(line).trim().isEmpty(); line++) {
            if (lines.get(line).startsWith(key + ":")) {
                return line;
            }
        }
        return -1;
    }

    private String value(int line) {
        return line < 0
                ? ""
                : lines.get(line).substring(lines.get(line).indexOf(':') + 1).trim();
    }

    private int number(String key) {
        int number = LevelText.number(value(find(key, 1)));
        if (number < 0) {
            throw wrong(key);
        }
        return number;
    }

    private Outcome outcome() {
        for (Outcome outcome : Outcome.values()) {
            if (outcome.id().equals(value(find("outcome", 1)))) {
                return outcome;
            }
        }
        throw wrong("outcome");
    }

    private Fault wrong(String key) {
        return new Fault(Fault.Code.BAD_REPLAY, Math.max(0, find(key, 1)) + 1, 1, key);
    }

    /** Returns the replay as text that {@link #read} accepts. */
    @Override
    public String toString() {
        return String.join("\n", lines);
    }
}
