package alley.app.competitions.files;

import alley.app.competitions.Opened;
import alley.app.competitions.columns.FileColumn;
import alley.app.competitions.words.Labels;
import alley.app.sheets.write.SheetWriter;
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
    private final Opened opened;
    private final List<Written> rows = new ArrayList<>();

    private record Written(Card card, BowlerId bowler, List<Score> scores, Map<FileColumn, String> sitting) {}

    /** A fixture is a row that names no one and is pending. */
    ScoresExport(Opened opened) {
        this.opened = opened;
        for (int week = 1; week <= opened.competition().lastWeek(); week++) {
            for (Scorecard card : opened.kind().exported(opened.season(), week)) {
                if (card.rows().isEmpty()) {
                    add(card.card(), BowlerId.NOBODY, Collections.nCopies(card.games(), Score.PENDING));
                }
                card.rows().forEach(row -> add(card.card(), row.bowler(), row.scores()));
            }
        }
    }

    private void add(Card card, BowlerId bowler, List<Score> scores) {
        rows.add(new Written(card, bowler, scores, opened.kind().sittingCells(opened.season(), card.week(), bowler)));
    }

    /** The columns that are seldom used come last, and only where they are. */
    void write(OutputStream out) throws IOException {
        int games = rows.stream()
                .mapToInt(row -> row.scores().size())
                .max()
                .orElse(opened.competition().cardRules(1).games());
        List<FileColumn> more = opened.kind().scoreColumns().stream()
                .filter(column -> !column.equals(FileColumn.TEAM)
                        && rows.stream()
                                .anyMatch(row ->
                                        !row.sitting().getOrDefault(column, "").isEmpty()))
                .toList();
        List<String> header = new ArrayList<>(List.of("week", "date", "lane", "team", "opponent", "bowler"));
        IntStream.rangeClosed(1, games).forEach(game -> header.add("game" + game));
        more.forEach(column -> header.add(column.heading()));
        SheetWriter.write(
                SheetWriter.Kind.CSV, out, header, sheet -> rows.forEach(row -> sheet.accept(cells(row, games, more))));
    }

    private List<@Nullable Object> cells(Written row, int games, List<FileColumn> more) {
        Labels labels = opened.labels();
        Card card = row.card();
        List<@Nullable Object> cells = new ArrayList<>(Arrays.<@Nullable Object>asList(
                card.week(),
                card.date(),
                card.lane() == 0 ? null : card.lane(),
                row.sitting().getOrDefault(FileColumn.TEAM, labels.of(card.team())),
                labels.of(card.opponent()),
                labels.of(row.bowler())));
        cells.addAll(row.scores());
        cells.addAll(Collections.nCopies(games - row.scores().size(), Score.NONE));
        more.forEach(column -> cells.add(row.sitting().getOrDefault(column, "")));
        return cells;
    }
}
