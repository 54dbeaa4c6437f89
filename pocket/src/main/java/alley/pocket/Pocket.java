package alley.pocket;

import alley.bowling.Refusal;
import alley.pocket.book.CurrentNight;
import alley.pocket.book.GameEdits;
import alley.pocket.book.NamedValues;
import alley.pocket.book.Phone;
import alley.pocket.book.PocketBackups;
import alley.pocket.book.PocketRefusal;
import alley.pocket.book.ScoreBook;
import alley.pocket.book.Scorecard;
import alley.pocket.book.ScorecardLine;
import alley.pocket.book.ScorecardLineCodec;
import alley.pocket.html.PocketScreens;
import alley.scoresheet.Translations;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * The pocket: a score book that runs offline in a phone's browser. An action is first prepared as a {@link PreparedAction}, then
 * stored by the browser, and only then applied and shown, so the screen never shows anything unsaved.
 */
public final class Pocket {
    private static final Set<String> UNDOABLE = Set.of("ball", "correct", "totals", "remove");

    private final Phone phone;
    private final Translations words;
    private final ScoreBook book = new ScoreBook();
    private final CurrentNight currentNight;
    private final GameEdits edits;
    private final PocketBackups backups;
    // One game as it was before each action, the latest first.
    private final Deque<Scorecard> undoStack = new ArrayDeque<>();
    private List<ScorecardLine> justDeleted = List.of();

    /**
     * The changes that an action will make once the browser has stored them.
     *
     * @param address the screen to go to afterwards, or empty to stay
     * @param said the message to show the bowler, or empty
     */
    public record PreparedAction(List<ScorecardLine> lines, String address, String said, Runnable whenStored) {}

    /** Creates a pocket from the lines that the browser has stored. */
    public Pocket(Phone phone, Translations words, List<String> stored) {
        this.phone = phone;
        this.words = words;
        stored.forEach(line -> book.put(ScorecardLineCodec.read(line)));
        currentNight = new CurrentNight(book, phone);
        edits = new GameEdits(book, currentNight, phone, words);
        backups = new PocketBackups(book, phone, words);
    }

    /** Prepares the action that a form asks for, or throws a {@link PocketRefusal} or a {@link Refusal}. */
    public PreparedAction prepare(NamedValues form) {
        String action = form.text("action");
        return switch (action) {
            case "next" -> prepared(gameAfter(form.text("sheet")), "#bowl", undoStack::clear);
            case "rename" -> prepared(edits.renaming(form), "", undoStack::clear);
            case "restore" -> prepared(justDeleted, "", undoStack::clear);
            default -> onSheet(action, sheet(form), form);
        };
    }

    private PreparedAction onSheet(String action, Scorecard sheet, NamedValues form) {
        if (action.equals("undo")) {
            return canUndo(sheet)
                    ? prepared(undoStack.getFirst().lines(), "", undoStack::removeFirst)
                    : prepared(edits.stepBack(sheet), "", undoStack::clear);
        }
        if (action.equals("delete")) {
            List<ScorecardLine> restorable = sheet.isBegun() ? sheet.lines() : List.of();
            return prepared(edits.deletion(sheet), "#nights", () -> justDeleted = restorable);
        }
        List<ScorecardLine> lines = switch (action) {
            case "ball" -> edits.ball(sheet, form.text("value"));
            case "correct" -> edits.correction(sheet, form);
            case "totals" -> edits.totals(sheet, form);
            case "remove" -> edits.removal(sheet, form.text("line"));
            case "details" -> edits.details(sheet, form);
            case "bowlers" -> edits.bowlers(sheet, form);
            default -> throw new IllegalArgumentException(action);
        };
        return prepared(lines, "", () -> {
            if (!UNDOABLE.contains(action) || !canUndo(sheet)) {
                undoStack.clear();
            }
            if (UNDOABLE.contains(action)) {
                undoStack.addFirst(sheet);
            }
        });
    }

    /** Returns the next game's lines. If an earlier game is shown, Next only leads back to the current game. */
    private List<ScorecardLine> gameAfter(String shown) {
        Scorecard current = currentNight.current();
        return current.isBegun() && current.id().equals(shown)
                ? currentNight.next().lines()
                : List.of();
    }

    private Scorecard sheet(NamedValues form) {
        return currentNight.sheet(form.text("sheet")).orElseThrow(() -> new PocketRefusal("pocket.no-such-game"));
    }

    private boolean canUndo(Scorecard sheet) {
        return !undoStack.isEmpty() && undoStack.getFirst().id().equals(sheet.id());
    }

    /** Returns an action that writes only the lines that differ from the stored lines, each with its next revision. */
    private PreparedAction prepared(List<ScorecardLine> wanted, String address, Runnable whenStored) {
        List<ScorecardLine> changed = new ArrayList<>();
        for (ScorecardLine line : wanted) {
            ScorecardLine old = book.line(line.uid());
            if (old == null || !line.revised(old.revision(), old.changed()).equals(old)) {
                changed.add(line.revised(old == null ? 1 : old.revision() + 1, phone.now()));
            }
        }
        return new PreparedAction(changed, address, "", whenStored);
    }

    /** Prepares the import of an export file's games. */
    public PreparedAction prepareFile(List<NamedValues> rows) {
        PocketBackups.BackupImport file = backups.open(rows);
        String said = words.text("pocket.opened", file.added(), file.replaced(), file.known())
                + (file.differing() == 0 ? "" : " " + words.text("pocket.differing", file.differing()))
                + (file.shared() == 0 ? "" : " " + words.text("pocket.shared-left-out", file.shared()));
        return new PreparedAction(file.lines(), "", said, undoStack::clear);
    }

    /** Applies an action that the browser has stored. */
    public void stored(PreparedAction prepared) {
        justDeleted = List.of();
        prepared.whenStored().run();
        prepared.lines().forEach(book::put);
    }

    public String export() {
        return backups.write();
    }

    public PocketScreens screens() {
        String undoableSheet = undoStack.isEmpty() ? "" : undoStack.getFirst().id();
        return new PocketScreens(
                book, currentNight, edits, backups, phone, words, undoableSheet, !justDeleted.isEmpty());
    }
}
