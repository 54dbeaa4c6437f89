package alley.app.web.records;

import alley.app.games.StoredGame;
import alley.app.records.Draft;
import alley.app.records.ImportReport;
import alley.app.records.Imports;
import alley.app.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * An upload, with what storing it did or would do.
 *
 * @param importId that of the import that was stored, or 0
 * @param readable whether there is anything that could be stored
 * @param namesDiffer whether any name needs a look
 */
public record PreviewView(
        List<Message> badFiles,
        List<Message> report,
        List<Message> badRows,
        List<Message> passed,
        boolean stored,
        long importId,
        boolean readable,
        boolean skipBad,
        boolean canStore,
        List<StoredGame> firstGames,
        List<Draft.Named> names,
        boolean namesDiffer) {
    private static final int MOST_BAD_ROWS = 2_000;
    private static final int MOST_LISTED = 200;
    private static final int FIRST_GAMES = 8;

    static PreviewView of(Draft draft, Optional<Imports.Outcome> outcome, boolean stored, boolean skipBad) {
        List<Draft.Named> names = draft.names();
        return new PreviewView(
                draft.badFiles(),
                outcome.map(each -> ImportReport.of(draft, each, !stored)).orElse(List.of()),
                draft.badRows().stream().limit(MOST_BAD_ROWS).toList(),
                draft.passed().stream().limit(MOST_LISTED).toList(),
                stored,
                outcome.map(Imports.Outcome::id).orElse(0L),
                outcome.isPresent(),
                skipBad,
                draft.canStore(skipBad)
                        && outcome.filter(each -> each.added() + each.changed() > 0)
                                .isPresent(),
                draft.games().limit(FIRST_GAMES).toList(),
                names.stream().limit(MOST_LISTED).toList(),
                names.stream()
                        .anyMatch(named ->
                                named.inFile().isEmpty() || !named.inFile().equals(named.as())));
    }
}
