package alley.app.terminal;

import static java.util.Objects.requireNonNullElse;

import alley.app.arcade.Arcade;
import alley.app.arcade.Levels;
import alley.app.arcade.WingsFiles;
import alley.app.terminal.WingsTerminal.GameKey;
import alley.app.text.Language;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.wings.Fault;
import alley.wings.Input;
import alley.wings.Level;
import alley.wings.Outcome;
import alley.wings.Replay;
import alley.wings.World;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Runs Wings Quest in the terminal: the level menu and the game loop. */
public final class WingsPlay {
    private static final long TICK_NANOS = Duration.ofSeconds(1).toNanos() / World.TICKS_A_SECOND;
    private static final long IDLE_MILLIS = 200;
    private static final Map<GameKey, Input> TURNS = Map.of(
            GameKey.UP, Input.UP, GameKey.DOWN, Input.DOWN, GameKey.LEFT, Input.LEFT, GameKey.RIGHT, Input.RIGHT);

    private final WingsTerminal terminal;
    private final Language language;
    private final Arcade arcade;
    private final String player;
    private @Nullable Replay last;

    public WingsPlay(WingsTerminal terminal, Language language, Arcade arcade, String player) {
        this.terminal = terminal;
        this.language = language;
        this.arcade = arcade;
        this.player = player;
    }

    /** Plays until the player quits, starting at the given level or else the menu. Returns the last finished game. */
    public Optional<Replay> run(@Nullable Level first) {
        Level level = first != null ? first : choose(arcade.nextLevel(player));
        while (level != null) {
            int number = Levels.numberOf(level);
            level = switch (new LevelAttempt(level, number).fly()) {
                case RETRY -> level;
                case ENTER ->
                    number > 0 && number < Levels.COUNT ? Levels.shipped(number + 1) : choose(Math.max(1, number));
                case LEVELS -> choose(Math.max(1, number));
                default -> null;
            };
        }
        return Optional.ofNullable(last);
    }

    private WingsPicture picture() {
        return new WingsPicture(terminal.columns(), terminal.rows(), TerminalColours.of(true), language);
    }

    private @Nullable Level choose(int first) {
        int number = first;
        while (true) {
            terminal.show(picture().menu(number, player, arcade.progress(player), arcade.highScores(number)));
            GameKey key = terminal.key(IDLE_MILLIS);
            if (key == GameKey.QUIT || key == GameKey.ENTER || key == GameKey.PAUSE) {
                return key == GameKey.QUIT ? null : Levels.shipped(number);
            }
            int step = TURNS.getOrDefault(key, Input.NONE).dy();
            number = Math.floorMod(number - 1 + step, Levels.COUNT) + 1;
        }
    }

    /** A single attempt at a level. */
    private final class LevelAttempt {
        private final int seed = new Random().nextInt(1_000_000_000);
        private final List<Input> inputs = new ArrayList<>();
        private final Deque<Input> pressed = new ArrayDeque<>();
        private final int number;
        private World world;
        private boolean paused = true;
        private String ending = "";

        LevelAttempt(Level level, int number) {
            this.number = number;
            this.world = World.start(level, seed);
        }

        /** Plays the level and returns the key that ended the attempt. Enter is returned only after a win. */
        GameKey fly() {
            String title = number > 0
                    ? Levels.title(number, language)
                    : Names.tidy(world.level().name());
            long due = System.nanoTime();
            while (true) {
                paused |= !picture().fits(world.level());
                terminal.show(picture().game(world, title, message()));
                boolean moving = !paused && !world.isOver();
                GameKey key = terminal.key(moving ? (due - System.nanoTime()) / 1_000_000 : IDLE_MILLIS);
                if (key == GameKey.QUIT || key == GameKey.LEVELS || key == GameKey.RETRY) {
                    return key;
                } else if (key == GameKey.ENTER && world.isOver()) {
                    return world.result().outcome() == Outcome.WON ? key : GameKey.RETRY;
                }
                steer(key);
                if (!moving) {
                    due = System.nanoTime();
                } else if (System.nanoTime() >= due) {
                    // After a stall, the game resumes at normal speed and does not rush to catch up.
                    due = Math.max(due + TICK_NANOS, System.nanoTime());
                    tick();
                }
            }
        }

        private String message() {
            if (world.isOver()) {
                return ending;
            }
            return paused ? language.text(inputs.isEmpty() ? "wings.press-to-start" : "wings.paused") : "";
        }

        private void steer(GameKey key) {
            Input turn = TURNS.get(key);
            if (turn != null && turn != pressed.peekLast()) {
                pressed.add(turn);
            }
            paused = key == GameKey.PAUSE ? !paused : paused && turn == null;
        }

        private void tick() {
            Input input = requireNonNullElse(pressed.poll(), Input.NONE);
            inputs.add(input);
            world = world.step(input);
            if (world.isOver()) {
                boolean won = world.result().outcome() == Outcome.WON;
                ending = language.text(won ? "wings.won-keys" : "wings.lost-keys");
                try {
                    last = Replay.of(world.level(), seed, inputs);
                    if (won && number > 0) {
                        Arcade.SubmittedWin submitted = arcade.submit(player, last.toString());
                        ending += " " + language.text(submitted.verdict());
                    }
                } catch (Fault tooLong) {
                    ending = language.explain(WingsFiles.cause(tooLong));
                } catch (Problem notKept) {
                    ending = language.explain(notKept);
                }
            }
        }
    }
}
