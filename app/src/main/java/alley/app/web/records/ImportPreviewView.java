package alley.app.web.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.games.StoredGame;
import alley.app.records.imports.GameImporter;
import alley.app.records.imports.ImportDraft;
import alley.app.records.imports.ImportReport;
import alley.app.records.imports.ImportedNames;
import alley.app.records.imports.PastImports;
import alley.app.sheets.grid.ReadingNotes;
import alley.app.sheets.rows.ColumnType;
import alley.app.text.Message;
import alley.app.web.http.ColumnPickerView;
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
public record ImportPreviewView(
        String title,
        List<Message> faults,
        List<Message> report,
        List<Message> badRows,
        ReadingNotes remarks,
        boolean stored,
        long importId,
        boolean skipBad,
        List<ColumnPickerView> pickers,
        List<PreviewedGames> lists,
        Optional<ImportedNames.NameMapping> nameless,
        List<ImportedNames.NameMapping> names,
        boolean namesDiffer,
        List<String> bowlers,
        List<PastImports.PastImport> past) {
    private static final int MAX_BAD_ROWS = 2_000;
    private static final int MAX_NAMES = 200;
    private static final int MAX_GAMES = 500;
    private static final int MAX_OPEN = 30;

    /** Games that the import treats alike. {@code changes} describes each changed game before and after. */
    public record PreviewedGames(
            Message title, boolean isOpen, List<StoredGame> games, List<Message> changes, int more) {}

    enum UploadStatus {
        PREVIEW,
        REFUSED,
        STORED
    }

    static ImportPreviewView of(
            ImportDraft draft,
            Optional<GameImporter.ImportOutcome> outcome,
            UploadStatus result,
            boolean skipBad,
            List<String> bowlers,
            List<PastImports.PastImport> past) {
        boolean stored = result == UploadStatus.STORED;
        List<ImportedNames.NameMapping> names = draft.names().all();
        List<Message> faults = new ArrayList<>(draft.badFiles());
        faults.addAll(draft.names().doubts());
        if (result == UploadStatus.REFUSED && faults.isEmpty()) {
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
        return new ImportPreviewView(
                title,
                faults,
                outcome.map(each -> ImportReport.of(draft, each, !stored)).orElse(List.of()),
                draft.badRows().stream().limit(MAX_BAD_ROWS).toList(),
                draft.remarks(),
                stored,
                outcome.map(GameImporter.ImportOutcome::id).orElse(0L),
                skipBad,
                stored ? List.of() : ColumnPickerView.of(draft.remarks(), ColumnType.offered()),
                outcome.stream()
                        .flatMap(each -> ImportReport.lists(each.plan()).stream())
                        .map(ImportPreviewView::games)
                        .toList(),
                names.stream()
                        .filter(named -> !stored && named.inFile().isEmpty())
                        .findFirst(),
                names.stream()
                        .filter(named -> !stored && !named.inFile().isEmpty())
                        .limit(MAX_NAMES)
                        .toList(),
                !draft.names().doubts().isEmpty() || anyRenamed,
                bowlers,
                past);
    }

    private static PreviewedGames games(ImportReport.GameGroup list) {
        int shown = Math.min(MAX_GAMES, list.games().size());
        return new PreviewedGames(
                list.title(),
                !list.key().equals("known") && shown <= MAX_OPEN,
                list.games().subList(0, shown),
                list.before().isEmpty()
                        ? List.of()
                        : IntStream.range(0, shown).mapToObj(list::line).toList(),
                list.games().size() - shown);
    }

    /** Returns an HTML id that is stable between previews, so that a name field keeps what is being typed in it. */
    public static String idOf(ImportedNames.NameMapping named) {
        return "as-" + HexFormat.of().formatHex(named.inFile().getBytes(UTF_8));
    }
}
