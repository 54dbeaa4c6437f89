package alley.app.cli.data;

import alley.app.cli.call.Console;
import alley.app.cli.call.DataOption;
import alley.app.store.Backups;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Runs {@code alley backup}, which copies the database to a file. */
@Command(name = "backup")
public final class BackupCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "FILE", arity = "1", description = "backup.help.file")
    Path file = Path.of("");

    @Mixin
    DataOption data;

    public BackupCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Backups.backUp(data.folder(), file);
        console.say("backup.done", file);
        return Console.OK;
    }
}
