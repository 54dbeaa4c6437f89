package alley.app.cli.data;

import alley.app.cli.call.Console;
import alley.app.cli.call.DataOption;
import alley.app.store.Restore;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Runs {@code alley restore}, which replaces the database with a backup. */
@Command(name = "restore")
public final class RestoreCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "FILE", arity = "1", description = "restore.help.file")
    Path file = Path.of("");

    @Mixin
    DataOption data;

    public RestoreCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Optional<Path> kept = Restore.into(data.folder(), file);
        console.say("restore.done", file);
        kept.ifPresent(old -> console.say("restore.kept", old));
        return Console.OK;
    }
}
