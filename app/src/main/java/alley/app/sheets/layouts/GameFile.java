package alley.app.sheets.layouts;

import alley.app.sheets.Entry;
import alley.app.sheets.Hints;
import alley.app.sheets.grid.PlainTotals;
import alley.app.sheets.grid.Remarks;
import alley.app.sheets.grid.TableFile;
import alley.bowling.Rules;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the games in a user's file: typed lines, printed boards, CSV, xlsx, JSON, or another app's export. */
public final class GameFile {
    private GameFile() {}

    /** Passes each game or bad line to {@code entries}. An error in the whole file throws a {@link Problem}. */
    public static void read(InputStream in, Hints hints, Remarks remarks, Consumer<Entry> entries) throws IOException {
        MistypedTotals checked = new MistypedTotals(entries);
        stream(in, hints, remarks, checked::take, null);
        checked.end();
    }

    /**
     * Reads like {@link #read}, but reports each line at once, without the check for mistyped totals.
     *
     * @param plain a fast path that receives only the totals of plainly written games, or null
     */
    public static void stream(
            InputStream in, Hints hints, Remarks remarks, Consumer<Entry> entries, @Nullable PlainTotals plain)
            throws IOException {
        BufferedInputStream bytes = new BufferedInputStream(in);
        if (PinPalBackup.fits(bytes)) {
            PinPalBackup.read(bytes, entries);
        } else {
            GameTable table = new GameTable(hints, remarks, entries, plain);
            TableFile.read(bytes, hints, remarks, table);
            table.end();
        }
    }

    /** Parses a single typed game. */
    public static Entry readLine(String line, Rules rules) {
        return TypedLines.readLine(1, line, rules);
    }
}
