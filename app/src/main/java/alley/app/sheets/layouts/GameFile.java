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

/** The one reader of games in users' files: typed lines, printed boards, tables, workbooks, JSON, and other apps' files. */
public final class GameFile {
    private GameFile() {}

    /** Hands over the games one at a time. A fault that ends the whole file is thrown as a {@link Problem}. */
    public static void read(InputStream in, Hints hints, Remarks remarks, Consumer<Entry> entries) throws IOException {
        MistypedTotals checked = new MistypedTotals(entries);
        stream(in, hints, remarks, checked::take, null);
        checked.end();
    }

    /**
     * The same, with each line judged alone and answered at once.
     *
     * @param plain takes plainly written games by their totals alone, which is faster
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

    /** One typed game. */
    public static Entry readLine(String line, Rules rules) {
        return TypedLines.readLine(1, line, rules);
    }
}
