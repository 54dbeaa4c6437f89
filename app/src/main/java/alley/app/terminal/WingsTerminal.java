package alley.app.terminal;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import org.jline.keymap.BindingReader;
import org.jline.keymap.KeyMap;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.NonBlockingReader;

/** Takes over the whole terminal for Wings Quest, and restores the terminal however the program ends. */
public final class WingsTerminal implements AutoCloseable {
    private static final String TAKE = "\033[?1049h\033[?25l\033[2J";
    private static final String GIVE_BACK = "\033[0m\033[?25h\033[?1049l";

    enum GameKey {
        UP,
        DOWN,
        LEFT,
        RIGHT,
        ENTER,
        PAUSE,
        RETRY,
        LEVELS,
        QUIT,
        OTHER
    }

    private final Terminal terminal = LiveScreen.openTerminal();
    private final BindingReader reader = new BindingReader(terminal.reader());
    private final KeyMap<GameKey> keys = keys();
    private final Attributes before;
    private List<String> shown = List.of();
    private int shownSize;
    private boolean closed;

    public WingsTerminal() throws IOException {
        before = terminal.enterRawMode();
        // With signals off, Ctrl-C arrives as a key, and Ctrl-Z cannot drop to a shell on the game's screen.
        Attributes raw = terminal.getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(raw);
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        terminal.writer().print(TAKE);
    }

    private static KeyMap<GameKey> keys() {
        KeyMap<GameKey> keys = new KeyMap<>();
        keys.bind(GameKey.UP, "w", "W", "\033[A", "\033OA");
        keys.bind(GameKey.DOWN, "s", "S", "\033[B", "\033OB");
        keys.bind(GameKey.RIGHT, "d", "D", "\033[C", "\033OC");
        keys.bind(GameKey.LEFT, "a", "A", "\033[D", "\033OD");
        keys.bind(GameKey.ENTER, "\r", "\n");
        keys.bind(GameKey.PAUSE, "p", "P", " ");
        keys.bind(GameKey.RETRY, "r", "R");
        keys.bind(GameKey.LEVELS, "l", "L", "\033");
        keys.bind(GameKey.QUIT, "q", "Q", KeyMap.ctrl('C'), KeyMap.ctrl('D'));
        keys.setNomatch(GameKey.OTHER);
        keys.setUnicode(GameKey.OTHER);
        keys.setAmbiguousTimeout(30);
        return keys;
    }

    int columns() {
        return terminal.getColumns();
    }

    int rows() {
        return terminal.getRows();
    }

    /** Waits up to the given time for a key, and returns OTHER if none came. A closed terminal counts as QUIT. */
    GameKey key(long millis) {
        try {
            return reader.peekCharacter(Math.max(1, millis)) == NonBlockingReader.READ_EXPIRED ? GameKey.OTHER : next();
        } catch (java.io.IOError | org.jline.reader.EndOfFileException gone) {
            return GameKey.QUIT;
        }
    }

    private GameKey next() {
        GameKey key = requireNonNullElse(reader.readBinding(keys), GameKey.QUIT);
        // With a Korean keyboard layout active, the same keys send Hangul letters.
        int letter = key == GameKey.OTHER ? "ㅈㅁㄴㅇㅔㄱㅣㅂ".indexOf(reader.getLastBinding()) : -1;
        return letter < 0 ? key : keys.getBound("wasdprlq".substring(letter, letter + 1));
    }

    /** Rewrites only the changed lines, in one write and without clearing the screen, to avoid flicker. */
    synchronized void show(List<String> lines) {
        int size = columns() << 16 | rows();
        StringBuilder out = new StringBuilder(size == shownSize ? "" : "\033[2J");
        for (int row = 0; row < Math.min(rows(), Math.max(lines.size(), shown.size())); row++) {
            String line = row < lines.size() ? lines.get(row) : "";
            if (size != shownSize || row >= shown.size() || !line.equals(shown.get(row))) {
                out.append("\033[").append(row + 1).append(";1H").append(line).append("\033[K");
            }
        }
        shown = lines;
        shownSize = size;
        if (!closed && !out.isEmpty()) {
            terminal.writer().print(out);
            terminal.flush();
        }
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            try (Terminal ending = terminal) {
                // Use System.out, because after a signal JLine's shutdown hook may already have closed its writer.
                System.out.print(GIVE_BACK);
                System.out.flush();
                ending.setAttributes(before);
            } catch (IOException | java.io.IOError | IllegalStateException gone) {
                // There is no terminal left to restore.
            }
        }
    }
}
