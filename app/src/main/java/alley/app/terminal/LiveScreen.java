package alley.app.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.text.Language;
import alley.app.text.Names;
import alley.app.text.TextWidth;
import alley.bowling.series.Series;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** The {@link Screen} for an interactive terminal, which redraws the scoreboard in place. */
public final class LiveScreen implements Screen {
    private final Terminal terminal;
    private final LineReader reader;
    private final Language language;
    private final TerminalColours colours = TerminalColours.of(true);
    private @Nullable Series shown;

    public LiveScreen(Language language) throws IOException {
        this.terminal = openTerminal();
        this.reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .build();
        this.language = language;
    }

    static Terminal openTerminal() throws IOException {
        return TerminalBuilder.builder()
                .system(true)
                .encoding(UTF_8)
                .graphemeCluster(false)
                .build();
    }

    @Override
    public void show(Series series, Notice notice) {
        // Before the first drawing, scroll the terminal's earlier output away so that it is not erased.
        String start = shown == null ? "\n".repeat(terminal.getRows()) : "";
        shown = series;
        List<String> lines =
                new MatchLayout(terminal.getColumns(), terminal.getRows(), colours, language).draw(series, notice);
        terminal.writer().print(start + "\033[H" + String.join("\033[K\n", lines) + "\033[K\n\033[J");
        terminal.flush();
    }

    @Override
    public void tell(Notice notice) {
        if (shown != null) {
            show(shown, notice);
        } else {
            TextWidth.wrap(Names.printable(notice.text()), Math.max(40, terminal.getColumns() - 1))
                    .forEach(terminal.writer()::println);
            terminal.flush();
        }
    }

    @Override
    public @Nullable String ask(String prompt) {
        try {
            // JLine expands % in a prompt, and a name may contain that character.
            return reader.readLine(prompt.replace("%", "%%") + " ");
        } catch (UserInterruptException | EndOfFileException e) {
            return null;
        }
    }

    @Override
    public void close() {
        try {
            terminal.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
