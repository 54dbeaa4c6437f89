package alley.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Times calls, and whole processes from start to exit. */
final class Timing {
    private Timing() {}

    static double millis(Runnable call) {
        long start = System.nanoTime();
        call.run();
        return (System.nanoTime() - start) / 1e6;
    }

    static void importGames(Path scratch, Path file, Path data) throws IOException {
        seconds(scratch.resolve("out"), "", "./alley", "import", file, "--data", data);
    }

    /** Runs a command, which must succeed, with its output sent to a file, and returns the seconds that it took. */
    static double seconds(Path output, String javaOptions, Object... command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.of(command).map(String::valueOf).toList());
        builder.environment().put("ALLEY_JAVA_OPTS", javaOptions);
        Path errors = Path.of(output + ".err");
        // Deleting the previous command's output can take a while, so it happens before the clock starts.
        Files.deleteIfExists(output);
        long start = System.nanoTime();
        builder.redirectOutput(output.toFile()).redirectError(errors.toFile());
        if (builder.start().onExit().join().exitValue() != 0) {
            throw new IOException(builder.command() + " failed: " + Files.readString(errors));
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
