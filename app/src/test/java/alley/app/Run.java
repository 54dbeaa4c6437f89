package alley.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.cli.Main;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One run of the alley command, in this process and without a terminal. It speaks English unless told otherwise. */
public record Run(int status, String out, String err) {
    public static Run of(String stdin, Object... args) {
        return of(stdin.getBytes(UTF_8), args);
    }

    public static Run of(byte[] stdin, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        List<String> all = Stream.concat(
                        Stream.of("--lang", "en"), Stream.of(args).map(String::valueOf))
                .toList();
        int status = Main.run(all, new ByteArrayInputStream(stdin), new PrintWriter(out), new PrintWriter(err), false);
        return new Run(status, out.toString(), err.toString());
    }

    /** Each line of the output as JSON. */
    public List<JsonNode> json() {
        return out.lines().map(JsonMapper.shared()::readTree).toList();
    }
}
