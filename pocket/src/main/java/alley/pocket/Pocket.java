package alley.pocket;

import alley.bowling.Refusal;
import alley.pocket.book.Book;
import alley.pocket.book.Copies;
import alley.pocket.book.Edits;
import alley.pocket.book.Evening;
import alley.pocket.book.Fields;
import alley.pocket.book.Line;
import alley.pocket.book.Objection;
import alley.pocket.book.Phone;
import alley.pocket.book.Scorecard;
import alley.pocket.book.StoredLines;
import alley.pocket.html.Screens;
import alley.scoresheet.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * The pocket: a score book that runs offline in a phone's browser. An action is first prepared as a {@link Step}, then
 * stored by the browser, and only then applied and shown, so the screen never shows anything unsaved.
 */
public final class Pocket {
    private static final Set<String> UNDOABLE = Set.of("ball", "correct", "totals", "remove");

    private final Phone phone;
    private final Words words;
    private final Book book = new Book();
    private final Evening evening;
    private final Edits edits;
    private final Copies copies;
    // One game as it was before each action, the latest first.
    private final Deque<Scorecard> undoStack = new ArrayDeque<>();
    private List<Line> justDeleted = List.of();

    /**
     * The changes that an action will make once the browser has stored them.
     *
     * @param address the screen to go to afterwards, or empty to stay
     * @param said the message to show the bowler, or empty
     */
    public record Step(List<Line> lines, String address, String said, Runnable whenStored) {}

    /** Creates a pocket from the lines that the browser has stored. */
    public Pocket(Phone phone, Words words, List<String> stored) {
        this.phone = phone;
        this.words = words;
        stored.forEach(line -> book.put(StoredLines.read(line)));
        evening = new Evening(book, phone);
        edits = new Edits(book, evening, phone, words);
        copies = new Copies(book, phone, words);
    }

    /** Prepares the action that a form asks for, or throws an {@link Objection} or a {@link Refusal}. */
    public Step prepare(Fields form) {
        String action = form.text("action");
        return switch (action) {
            case "next" -> step(gameAfter(form.text("sheet")), "#bowl", undoStack::clear);
            case "rename" -> step(edits.renaming(form), "", undoStack::clear);
            case "restore" -> step(justDeleted, "", undoStack::clear);
            default -> onSheet(action, sheet(form), form);
        };
    }

    private Step onSheet(String action, Scorecard sheet, Fields form) {
        if (action.equals("undo")) {
            return canUndo(sheet)
                    ? step(undoStack.getFirst().lines(), "", undoStack::removeFirst)
                    : step(edits.stepBack(sheet), "", undoStack::clear);
        }
        if (action.equals("delete")) {
            List<Line> restorable = sheet.isBegun() ? sheet.lines() : List.of();
            return step(edits.deletion(sheet), "#nights", () -> justDeleted = restorable);
        }
        List<Line> lines = switch (action) {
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
    private List<Line> gameAfter(String shown) {
        Scorecard current = evening.current();
        return current.isBegun() && current.id().equals(shown) ? evening.next().lines() : List.of();
    }

    private Scorecard sheet(Fields form) {
        return evening.sheet(form.text("sheet")).orElseThrow(() -> new Objection("pocket.no-such-game"));
    }

    private boolean canUndo(Scorecard sheet) {
        return !undoStack.isEmpty() && undoStack.getFirst().id().equals(sheet.id());
    }

    /** Returns a step that writes only the lines that differ from the stored lines, each with its next revision. */
    private Step step(List<Line> wanted, String address, Runnable whenStored) {
        List<Line> changed = new ArrayList<>();
        for (Line line : wanted) {
            Line old = book.line(line.uid());
            if (old == null || !line.revised(old.revision(), old.changed()).equals(old)) {
                changed.add(line.revised(old == null ? 1 : old.revision() + 1, phone.now()));
            }
        }
        return new Step(changed, address, "", whenStored);
    }

    /** Prepares the import of an export file's games. */
    public Step prepareFile(List<Fields> rows) {
        Copies.Opened opened = copies.open(rows);
        String said = words.text("pocket.opened", opened.added(), opened.replaced(), opened.known())
                + (opened.differing() == 0 ? "" : " " + words.text("pocket.differing", opened.differing()))
                + (opened.shared() == 0 ? "" : " " + words.text("pocket.shared-left-out", opened.shared()));
        return new Step(opened.lines(), "", said, undoStack::clear);
    }

    /** Applies a step that the browser has stored. */
    public void stored(Step step) {
        justDeleted = List.of();
        step.whenStored().run();
        step.lines().forEach(book::put);
    }

    public String export() {
        return copies.write();
    }

    public Screens screens() {
        String undoableSheet = undoStack.isEmpty() ? "" : undoStack.getFirst().id();
        return new Screens(book, evening, edits, copies, phone, words, undoableSheet, !justDeleted.isEmpty());
    }
}
