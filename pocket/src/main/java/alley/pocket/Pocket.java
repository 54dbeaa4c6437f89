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

/** The whole app. An action is first worked out, then stored by the browser, and only then taken in and shown. */
public final class Pocket {
    private static final Set<String> UNDOABLE = Set.of("ball", "correct", "totals", "remove");

    private final Phone phone;
    private final Words words;
    private final Book book = new Book();
    private final Evening evening;
    private final Edits edits;
    private final Copies copies;
    // One game as it was before each action, the latest first.
    private final Deque<Scorecard> earlier = new ArrayDeque<>();
    private List<Line> justDeleted = List.of();

    /**
     * What an action would do.
     *
     * @param address where to go afterwards, or empty to stay
     * @param said what to tell the bowler, or empty
     */
    public record Step(List<Line> lines, String address, String said, Runnable whenStored) {}

    /** A pocket with the lines that the browser has stored. */
    public Pocket(Phone phone, Words words, List<String> stored) {
        this.phone = phone;
        this.words = words;
        stored.forEach(line -> book.put(StoredLines.read(line)));
        evening = new Evening(book, phone);
        edits = new Edits(book, evening, phone, words);
        copies = new Copies(book, phone, words);
    }

    /** Works an action out, or throws an {@link Objection} or a {@link Refusal}. */
    public Step prepare(Fields form) {
        String action = form.text("action");
        return switch (action) {
            case "next" -> step(gameAfter(form.text("sheet")), "#bowl", earlier::clear);
            case "rename" -> step(edits.renaming(form), "", earlier::clear);
            case "restore" -> step(justDeleted, "", earlier::clear);
            default -> onSheet(action, sheet(form), form);
        };
    }

    private Step onSheet(String action, Scorecard sheet, Fields form) {
        if (action.equals("undo")) {
            return canTakeBack(sheet)
                    ? step(earlier.getFirst().lines(), "", earlier::removeFirst)
                    : step(edits.stepBack(sheet), "", earlier::clear);
        }
        if (action.equals("delete")) {
            return step(
                    edits.deletion(sheet), "#nights", () -> justDeleted = sheet.isBegun() ? sheet.lines() : List.of());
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
            if (!UNDOABLE.contains(action) || !canTakeBack(sheet)) {
                earlier.clear();
            }
            if (UNDOABLE.contains(action)) {
                earlier.addFirst(sheet);
            }
        });
    }

    /** From an earlier game, the way leads back to the current one, and begins none. */
    private List<Line> gameAfter(String shown) {
        Scorecard current = evening.current();
        return current.isBegun() && current.id().equals(shown) ? evening.next().lines() : List.of();
    }

    private Scorecard sheet(Fields form) {
        return evening.sheet(form.text("sheet")).orElseThrow(() -> new Objection("pocket.no-such-game"));
    }

    private boolean canTakeBack(Scorecard sheet) {
        return !earlier.isEmpty() && earlier.getFirst().id().equals(sheet.id());
    }

    /** Only the lines that differ from the stored ones are written, each with its next revision. */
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

    /** Works out what the games of an export would change. */
    public Step prepareFile(List<Fields> rows) {
        Copies.Opened opened = copies.open(rows);
        String said = words.text("pocket.opened", opened.added(), opened.replaced(), opened.known())
                + (opened.differing() == 0 ? "" : " " + words.text("pocket.differing", opened.differing()))
                + (opened.shared() == 0 ? "" : " " + words.text("pocket.shared-left-out", opened.shared()));
        return new Step(opened.lines(), "", said, earlier::clear);
    }

    /** Takes in a step that the browser has stored. */
    public void stored(Step step) {
        justDeleted = List.of();
        step.whenStored().run();
        step.lines().forEach(book::put);
    }

    public String export() {
        return copies.write();
    }

    public Screens screens() {
        return new Screens(
                book,
                evening,
                edits,
                copies,
                phone,
                words,
                earlier.isEmpty() ? "" : earlier.getFirst().id(),
                !justDeleted.isEmpty());
    }
}
