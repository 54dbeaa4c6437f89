package alley.app.arcade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import alley.app.text.Language;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.wings.Level;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Loads the levels of Wings Quest, both built-in levels and players' own files. */
public final class Levels {
    public static final int COUNT = 12;

    private Levels() {}

    public static Level shipped(int number) {
        if (number < 1 || number > COUNT) {
            throw new Problem("wings.no-such-level", number, COUNT);
        }
        try (InputStream in = requireNonNull(
                Levels.class.getResourceAsStream((number < 10 ? "/levels/0" : "/levels/") + number + ".txt"))) {
            return Level.read(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Loads a built-in level by its number, or else a level file by its path. */
    public static Level named(String numberOrFile, Consumer<Message> notes) {
        return numberOrFile.matches("[0-9]{1,9}")
                ? shipped(Integer.parseInt(numberOrFile))
                : WingsFiles.read(numberOrFile, Level::read, notes);
    }

    /** Returns the number of a built-in level, or 0 for a custom level. */
    public static int numberOf(Level level) {
        return IntStream.rangeClosed(1, COUNT)
                .filter(number -> shipped(number).equals(level))
                .findFirst()
                .orElse(0);
    }

    public static String title(int number, Language language) {
        return number + ". " + language.text("wings.level." + number);
    }
}
