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
 * An upload, with what storing it did or would do.
 *
 * @param title the key of its heading
 * @param importId that of the import that was stored, or 0
 * @param nameless the games that name no one, if there are any to ask about
 * @param namesDiffer whether any name needs a look
 * @param bowlers the names to offer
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

    /** Games with one fate. Those that change are given in words, as they were and as they become. */
    public record Games(Message title, boolean isOpen, List<StoredGame> games, List<Message> changes, int more) {}

    /** What came of the request. */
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
        return new PreviewView(
                stored ? "import.done" : result == Result.REFUSED ? "import.refused" : "import.preview",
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
                !draft.names().doubts().isEmpty()
                        || names.stream()
                                .anyMatch(named -> !named.inFile().isEmpty()
                                        && !named.inFile().equals(named.as())),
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

    /** A field keeps its id from one preview to the next, and so what is being typed in it. */
    public static String idOf(DraftNames.Named named) {
        return "as-" + HexFormat.of().formatHex(named.inFile().getBytes(UTF_8));
    }
}
