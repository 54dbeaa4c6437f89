package alley.app.competitions.files;

import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.columns.FileColumn;
import alley.app.competitions.words.Labels;
import alley.app.sheets.write.TableWriter;
import alley.app.sheets.write.TableWriter.TableFileFormat;
import alley.competition.cards.Card;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.roster.BowlerId;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes the scores that count, whatever their source, as {@link ScoresFile} reads them. */
final class ScoresExport {
    private final CompetitionSnapshot snapshot;
    private final List<ExportRow> rows = new ArrayList<>();

    private record ExportRow(Card card, BowlerId bowler, List<Score> scores, Map<FileColumn, String> sessionCells) {}

    /** A card without bowlers, such as a scheduled match, becomes one row with no name and pending scores. */
    ScoresExport(CompetitionSnapshot snapshot) {
        this.snapshot = snapshot;
        for (int session = 1; session <= snapshot.competition().lastSession(); session++) {
            for (Scorecard card : snapshot.module().exported(snapshot.results(), session)) {
                if (card.rows().isEmpty()) {
                    add(card.card(), BowlerId.NOBODY, Collections.nCopies(card.games(), Score.PENDING));
                }
                card.rows().forEach(row -> add(card.card(), row.bowler(), row.scores()));
            }
        }
    }

    private void add(Card card, BowlerId bowler, List<Score> scores) {
        Map<FileColumn, String> cells = snapshot.module().sessionCells(snapshot.results(), card.session(), bowler);
        rows.add(new ExportRow(card, bowler, scores, cells));
    }

    /** Writes the CSV. A format's extra columns come last, and only if some row has a value in them. */
    void write(OutputStream out) throws IOException {
        int usualGames = snapshot.competition().cardRules(1).games();
        int games = rows.stream().mapToInt(row -> row.scores().size()).max().orElse(usualGames);
        List<FileColumn> more = new ArrayList<>(snapshot.module().scoreColumns());
        more.removeIf(column -> column.equals(FileColumn.TEAM) || isUnused(column));
        List<String> header = new ArrayList<>(List.of("week", "date", "lane", "team", "opponent", "bowler"));
        IntStream.rangeClosed(1, games).forEach(game -> header.add("game" + game));
        more.forEach(column -> header.add(column.heading()));
        TableWriter.write(
                TableFileFormat.CSV, out, header, sheet -> rows.forEach(row -> sheet.accept(cells(row, games, more))));
    }

    private List<@Nullable Object> cells(ExportRow row, int games, List<FileColumn> more) {
        Labels labels = snapshot.labels();
        Card card = row.card();
        List<@Nullable Object> cells = new ArrayList<>(Arrays.<@Nullable Object>asList(
                card.session(),
                card.date(),
                card.lane() == 0 ? null : card.lane(),
                row.sessionCells().getOrDefault(FileColumn.TEAM, labels.of(card.team())),
                labels.of(card.opponent()),
                labels.of(row.bowler())));
        cells.addAll(row.scores());
        cells.addAll(Collections.nCopies(games - row.scores().size(), Score.NONE));
        more.forEach(column -> cells.add(row.sessionCells().getOrDefault(column, "")));
        return cells;
    }

    private boolean isUnused(FileColumn column) {
        return rows.stream()
                .allMatch(row -> row.sessionCells().getOrDefault(column, "").isEmpty());
    }
}
