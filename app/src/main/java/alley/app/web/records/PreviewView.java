package alley.app.web.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.games.StoredGame;
import alley.app.records.imports.Draft;
import alley.app.records.imports.DraftNames;
import alley.app.records.imports.ImportReport;
import alley.app.records.imports.Imports;
import alley.app.records.imports.PastImports;
import alley.app.sheets.grid.Remarks;
import alley.app.sheets.rows.Column;
import alley.app.text.Message;
import alley.app.web.http.PickerView;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Uploaded files, with what importing them did or would do.
 *
 * @param title the message key of the heading
 * @param importId the id of the stored import, or 0
 * @param nameless the games without a bowler's name, if the host must be asked whose they are
 * @param namesDiffer whether the host should check any name
 * @param bowlers the known names to suggest
 */
public record PreviewView(
        String title,
        List<Message> faults,
        List<Message> report,
        List<Message> badRows,
        Remarks remarks,
        boolean stored,
        long importId,
        boolean skipBad,
        List<PickerView> pickers,
        List<Games> lists,
        Optional<DraftNames.Named> nameless,
        List<DraftNames.Named> names,
        boolean namesDiffer,
        List<String> bowlers,
        List<PastImports.Past> past) {
    private static final int MOST_BAD_ROWS = 2_000;
    private static final int MOST_NAMES = 200;
    private static final int MOST_GAMES = 500;
    private static final int MOST_OPEN = 30;

    /** Games that the import treats alike. {@code changes} describes each changed game before and after. */
    public record Games(Message title, boolean isOpen, List<StoredGame> games, List<Message> changes, int more) {}

    enum Result {
        PREVIEW,
        REFUSED,
        STORED
    }

    static PreviewView of(
            Draft draft,
            Optional<Imports.Outcome> outcome,
            Result result,
            boolean skipBad,
            List<String> bowlers,
            List<PastImports.Past> past) {
        boolean stored = result == Result.STORED;
        List<DraftNames.Named> names = draft.names().all();
        List<Message> faults = new ArrayList<>(draft.badFiles());
        faults.addAll(draft.names().doubts());
        if (result == Result.REFUSED && faults.isEmpty()) {
            faults.add(Message.of(draft.canStore(skipBad) ? "import.whose-first" : "import.bad-rows-first"));
        }
        outcome.ifPresent(each -> faults.addAll(ImportReport.warnings(each)));
        String title = switch (result) {
            case STORED -> "import.done";
            case REFUSED -> "import.refused";
            case PREVIEW -> "import.preview";
        };
        boolean anyRenamed = names.stream()
                .anyMatch(named -> !named.inFile().isEmpty() && !named.inFile().equals(named.as()));
        return new PreviewView(
                title,
                faults,
                outcome.map(each -> ImportReport.of(draft, each, !stored)).orElse(List.of()),
                draft.badRows().stream().limit(MOST_BAD_ROWS).toList(),
                draft.remarks(),
                stored,
                outcome.map(Imports.Outcome::id).orElse(0L),
                skipBad,
                stored ? List.of() : PickerView.of(draft.remarks(), Column.offered()),
                outcome.stream()
                        .flatMap(each -> ImportReport.lists(each.plan()).stream())
                        .map(PreviewView::games)
                        .toList(),
                names.stream()
                        .filter(named -> !stored && named.inFile().isEmpty())
                        .findFirst(),
                names.stream()
                        .filter(named -> !stored && !named.inFile().isEmpty())
                        .limit(MOST_NAMES)
                        .toList(),
                !draft.names().doubts().isEmpty() || anyRenamed,
                bowlers,
                past);
    }

    private static Games games(ImportReport.Listed list) {
        int shown = Math.min(MOST_GAMES, list.games().size());
        return new Games(
                list.title(),
                !list.key().equals("known") && shown <= MOST_OPEN,
                list.games().subList(0, shown),
                list.before().isEmpty()
                        ? List.of()
                        : IntStream.range(0, shown).mapToObj(list::line).toList(),
                list.games().size() - shown);
    }

    /** Returns an HTML id that is stable between previews, so that a name field keeps what is being typed in it. */
    public static String idOf(DraftNames.Named named) {
        return "as-" + HexFormat.of().formatHex(named.inFile().getBytes(UTF_8));
    }
}
