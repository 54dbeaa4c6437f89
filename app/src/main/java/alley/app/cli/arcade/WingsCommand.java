package alley.app.cli.arcade;

import alley.app.Alley;
import alley.app.arcade.Levels;
import alley.app.arcade.WingsFiles;
import alley.app.cli.call.CommandRunner;
import alley.app.cli.call.Console;
import alley.app.cli.call.DataOption;
import alley.app.cli.call.OutputFormat;
import alley.app.terminal.WingsPlay;
import alley.app.terminal.WingsTerminal;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.wings.Autopilot;
import alley.wings.Fault;
import alley.wings.Input;
import alley.wings.Level;
import alley.wings.Replay;
import alley.wings.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs {@code alley wings}, which plays, replays and solves the arcade game in the terminal. */
@Command(
        name = "wings",
        subcommands = {WingsCommand.ReplaySubcommand.class, WingsCommand.Solve.class})
public final class WingsCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "--level", paramLabel = "N|FILE", description = "wings.help.level")
    @Nullable
    String level;

    @Option(names = "--name", paramLabel = "NAME", description = "wings.help.name")
    String name = System.getProperty("user.name", "?");

    @Option(names = "--record", paramLabel = "FILE", description = "wings.help.record")
    @Nullable
    Path record;

    @Mixin
    DataOption data;

    public WingsCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Level chosen = level == null ? null : Levels.named(level, console::note);
        String player = Names.checked(name);
        if (!console.canRedraw()) {
            throw new Problem("wings.no-terminal");
        }
        Optional.ofNullable(record).ifPresent(WingsFiles::checkTarget);
        Optional<Replay> last;
        try (Alley alley = data.open();
                WingsTerminal terminal = new WingsTerminal()) {
            last = new WingsPlay(terminal, console.language(), alley.arcade(), player).run(chosen);
        }
        if (record != null && last.isPresent()) {
            WingsFiles.write(record, last.get());
        }
        return Console.OK;
    }

    record ResultJson(String outcome, int seeds, int score, int bonuses, int ticks) {}

    private static int print(Result result, OutputFormat format, Console console) {
        String outcome = result.outcome().id();
        if (format == OutputFormat.JSON) {
            console.printJson(
                    new ResultJson(outcome, result.seeds(), result.score(), result.bonuses(), result.ticks()));
        } else {
            String inWords = console.language().text("wings.outcome." + outcome);
            console.print("wings.result", inWords, result.seeds(), result.score(), result.bonuses());
        }
        return Console.OK;
    }

    @Command(name = "replay")
    static final class ReplaySubcommand implements Callable<Integer> {
        private final Console console;

        @Parameters(paramLabel = "FILE", arity = "0..1", description = "wings.replay.help.file")
        @Nullable
        String file;

        @Option(names = "--level", paramLabel = "N|FILE", description = "wings.help.level")
        @Nullable
        String level;

        @Option(names = "--moves", paramLabel = "RRUL", description = "wings.replay.help.moves")
        @Nullable
        String moves;

        @Option(names = "--format", paramLabel = "text|json", description = "common.help.format")
        OutputFormat format = OutputFormat.TEXT;

        ReplaySubcommand(Console console) {
            this.console = console;
        }

        @Override
        public Integer call() {
            if (file != null && level == null && moves == null) {
                return print(WingsFiles.read(file, this::rerun, console::note), format, console);
            }
            if (file != null || level == null || moves == null) {
                throw new CommandRunner.UsageException("wings.file-or-moves");
            }
            List<Input> inputs = new ArrayList<>();
            String letters = moves.replaceAll("[\\s,]", "");
            for (int i = 0; i < letters.length(); i++) {
                char letter = letters.charAt(i);
                Input input = Input.of(letter).orElse(Input.NONE);
                if (input == Input.NONE) {
                    throw new CommandRunner.UsageException("common.bad-value", letter, "--moves U|D|L|R");
                }
                inputs.add(input);
            }
            try {
                Replay replay = Replay.ofMoves(Levels.named(level, console::note), 0, inputs);
                return print(replay.recorded(), format, console);
            } catch (Fault tooLong) {
                throw WingsFiles.cause(tooLong);
            }
        }

        private Result rerun(String text) {
            Replay replay = Replay.read(text);
            if (replay.engine() != Replay.ENGINE) {
                console.say("wings.recorded-result", replay.engine());
                return replay.recorded();
            }
            Result result = replay.play().result();
            if (!result.equals(replay.recorded())) {
                console.say("wings.differs");
            }
            return result;
        }
    }

    @Command(name = "solve")
    static final class Solve implements Callable<Integer> {
        private final Console console;

        @Option(names = "--level", paramLabel = "N|FILE", required = true, description = "wings.help.level")
        String level = "";

        @Option(names = "--record", paramLabel = "FILE", description = "wings.help.record")
        @Nullable
        Path record;

        @Option(names = "--format", paramLabel = "text|json", description = "common.help.format")
        OutputFormat format = OutputFormat.TEXT;

        Solve(Console console) {
            this.console = console;
        }

        @Override
        public Integer call() {
            Replay replay = Autopilot.solve(Levels.named(level, console::note), 0)
                    .orElseThrow(() -> new Problem("wings.unsolved"));
            if (record != null) {
                WingsFiles.write(record, replay);
            }
            return print(replay.recorded(), format, console);
        }
    }
}
