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
    private final CurrentNight evening;
    private final GameEdits edits;
    private final PocketBackups copies;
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
        evening = new CurrentNight(book, phone);
        edits = new GameEdits(book, evening, phone, words);
        copies = new PocketBackups(book, phone, words);
    }

    /** Prepares the action that a form asks for, or throws an {@link PocketRefusal} or a {@link Refusal}. */
    public PreparedAction prepare(NamedValues form) {
        String action = form.text("action");
        return switch (action) {
            case "next" -> step(gameAfter(form.text("sheet")), "#bowl", undoStack::clear);
            case "rename" -> step(edits.renaming(form), "", undoStack::clear);
            case "restore" -> step(justDeleted, "", undoStack::clear);
            default -> onSheet(action, sheet(form), form);
        };
    }

    private PreparedAction onSheet(String action, Scorecard sheet, NamedValues form) {
        if (action.equals("undo")) {
            return canUndo(sheet)
                    ? step(undoStack.getFirst().lines(), "", undoStack::removeFirst)
                    : step(edits.stepBack(sheet), "", undoStack::clear);
        }
        if (action.equals("delete")) {
            List<ScorecardLine> restorable = sheet.isBegun() ? sheet.lines() : List.of();
            return step(edits.deletion(sheet), "#nights", () -> justDeleted = restorable);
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
        return step(lines, "", () -> {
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
        Scorecard current = evening.current();
        return current.isBegun() && current.id().equals(shown) ? evening.next().lines() : List.of();
    }

    private Scorecard sheet(NamedValues form) {
        return evening.sheet(form.text("sheet")).orElseThrow(() -> new PocketRefusal("pocket.no-such-game"));
    }

    private boolean canUndo(Scorecard sheet) {
        return !undoStack.isEmpty() && undoStack.getFirst().id().equals(sheet.id());
    }

    /** Returns a step that writes only the lines that differ from the stored lines, each with its next revision. */
    private PreparedAction step(List<ScorecardLine> wanted, String address, Runnable whenStored) {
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
        PocketBackups.BackupImport opened = copies.open(rows);
        String said = words.text("pocket.opened", opened.added(), opened.replaced(), opened.known())
                + (opened.differing() == 0 ? "" : " " + words.text("pocket.differing", opened.differing()))
                + (opened.shared() == 0 ? "" : " " + words.text("pocket.shared-left-out", opened.shared()));
        return new PreparedAction(opened.lines(), "", said, undoStack::clear);
    }

    /** Applies a step that the browser has stored. */
    public void stored(PreparedAction step) {
        justDeleted = List.of();
        step.whenStored().run();
        step.lines().forEach(book::put);
    }

    public String export() {
        return copies.write();
    }

    public PocketScreens screens() {
        String undoableSheet = undoStack.isEmpty() ? "" : undoStack.getFirst().id();
        return new PocketScreens(book, evening, edits, copies, phone, words, undoableSheet, !justDeleted.isEmpty());
    }
}
