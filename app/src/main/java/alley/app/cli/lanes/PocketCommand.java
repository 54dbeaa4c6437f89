package alley.app.cli.lanes;

import alley.app.cli.call.AtomicFileWriter;
import alley.app.cli.call.Console;
import alley.app.text.Problem;
import alley.app.web.pocket.PocketFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Runs {@code alley pocket}, which writes the phone app as a folder that any HTTPS host can serve. */
@Command(name = "pocket")
public final class PocketCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "FOLDER", description = "pocket.help.folder")
    Path folder = Path.of("");

    public PocketCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        try {
            Files.createDirectories(folder);
            try (Stream<Path> present = Files.list(folder)) {
                // Look for a file that only the pocket has, so that someone's own website is never overwritten.
                boolean isPocket = Files.exists(folder.resolve("pocket-engine.js"));
                if (!isPocket
                        && present.anyMatch(file -> !file.toFile().getName().startsWith("."))) {
                    throw new Problem("pocket.folder-in-use", folder);
                }
            }
        } catch (IOException e) {
            throw Problem.ofFile(folder, e);
        }
        PocketFiles.all()
                .forEach((name, content) -> AtomicFileWriter.replace(folder.resolve(name), out -> out.write(content)));
        console.print("pocket.written", folder);
        return Console.OK;
    }
}
