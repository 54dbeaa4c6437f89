package alley.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Times calls, and whole processes from start to exit. */
final class Timed {
    private Timed() {}

    static double millis(Runnable call) {
        long start = System.nanoTime();
        call.run();
        return (System.nanoTime() - start) / 1e6;
    }

    /** The seconds that a command takes. It must succeed, and its output goes to a file. */
    static double seconds(Path output, String javaOptions, Object... command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.of(command).map(String::valueOf).toList());
        builder.environment().put("ALLEY_JAVA_OPTS", javaOptions);
        Path errors = Path.of(output + ".err");
        // Clearing away the last command's output can take a while.
        Files.deleteIfExists(output);
        long start = System.nanoTime();
        if (builder.redirectOutput(output.toFile())
                        .redirectError(errors.toFile())
                        .start()
                        .onExit()
                        .join()
                        .exitValue()
                != 0) {
            throw new IOException(builder.command() + " failed: " + Files.readString(errors));
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
