package alley.app.cli.call;

import alley.app.Alley;
import alley.app.formats.Formats;
import alley.app.store.DataFolder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --data} option of every command that uses the data folder. */
public final class DataOption {
    @Option(names = "--data", paramLabel = "DIR", description = "common.help.data")
    @Nullable
    Path path;

    public boolean isGiven() {
        return path != null;
    }

    public DataFolder folder() {
        return DataFolder.of(path);
    }

    public Alley open() {
        return Alley.open(folder(), Formats.MODULES);
    }
}
