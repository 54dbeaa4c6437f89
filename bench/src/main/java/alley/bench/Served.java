package alley.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A real {@code ./alley serve} on a free loopback port. */
final class Served implements AutoCloseable {
    static final String HOST_KEY = "the-host-key-of-a-benchmark";

    private final Process process;
    private final String address;

    Served(Path data) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder("./alley", "serve", "--port", "0", "--lang", "en", "--data", data.toString());
        builder.environment().put("ALLEY_HOST_KEY", HOST_KEY);
        process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        String line = process.inputReader(UTF_8).readLine();
        Matcher found = Pattern.compile("http://127\\.0\\.0\\.1:[0-9]+").matcher(String.valueOf(line));
        if (!found.find()) {
            process.destroyForcibly();
            throw new IOException("The server did not start: " + line);
        }
        address = found.group();
    }

    String address() {
        return address;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
