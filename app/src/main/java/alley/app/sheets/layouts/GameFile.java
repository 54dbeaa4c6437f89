package alley.app.sheets.layouts;

import alley.app.sheets.Hints;
import alley.app.sheets.grid.PlainTotals;
import alley.app.sheets.grid.TableFile;
import alley.app.text.Problem;
import alley.bowling.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The one reader of games in users' files: typed lines, printed boards, tables, workbooks and JSON. */
public final class GameFile {
    private GameFile() {}

    /** Hands over the games one at a time and in order. A fault that ends the whole file is thrown as a {@link Problem}. */
    public static void read(InputStream in, Hints hints, Consumer<Entry> entries) throws IOException {
        read(in, hints, entries, null);
    }

    /** The same, where plainly written games go by their totals alone, which is faster. */
    public static void read(InputStream in, Hints hints, Consumer<Entry> entries, @Nullable PlainTotals plain)
            throws IOException {
        TableFile.read(in, hints, new GameTable(hints, entries, plain));
    }

    /** One typed game. */
    public static Entry readLine(String line, Rules rules) {
        return TypedLines.readLine(1, line, rules);
    }
}
