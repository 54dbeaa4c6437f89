package alley.app.sheets.layouts;

import alley.app.sheets.CellText;
import alley.app.sheets.ColumnMapping;
import alley.app.sheets.ParsedLine;
import alley.app.sheets.grid.TableHeader;
import alley.app.sheets.grid.TableRow;
import alley.app.sheets.rows.ColumnType;
import alley.app.sheets.rows.GameColumns;
import alley.app.sheets.rows.RowContextReader;
import alley.app.sheets.rows.RowGamesReader;
import alley.app.text.Message;
import alley.app.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The layout with a row for each game and a column for each bowler, headed by the bowler's name. */
final class ColumnPerBowlerLayout implements TableLayout {
    // These headings are not bowlers' names, although the numbers under them may look like scores.
    private static final Pattern NOT_A_NAME = Pattern.compile(
            "(.*(average|avg|total|series|score|pins|points|handicap|hdcp|high|best|worst|week|평균|합계|에버|점수|최고|최저).*)|first|second|third|fourth|.*째|mean|median|sum|low|max|min|id|no|winner|round|season|year|주차?|회차|번호|순위|우승");
    private static final int LOWEST_USUAL = 30;

    private final RowContextReader contexts;
    private final TableHeader header;
    private final List<Integer> bowlers = new ArrayList<>();
    private boolean hasOtherColumns;

    ColumnPerBowlerLayout(RowContextReader contexts) {
        this.contexts = contexts;
        header = contexts.columns().header();
        if (header.width() <= 1 || contexts.columns().namesBowler()) {
            return;
        }
        for (int column = 0; column < header.width(); column++) {
            String word = header.word(column);
            if (word.equals(ColumnMapping.SCORES) && !header.row().at(column).isEmpty()) {
                bowlers.add(column);
            } else if (!word.isEmpty()
                    && !word.equals(ColumnMapping.IGNORE)
                    && !ColumnType.isKnown(word)
                    && !NOT_A_NAME.matcher(CellText.heading(word)).matches()) {
                if (isLikeAName(word) && !isNumberedHeading(word) && holdsScores(column)) {
                    bowlers.add(column);
                } else {
                    hasOtherColumns = true;
                }
            }
        }
    }

    /** Whether another heading differs only in its digits, as "Partie 1" and "Partie 2" do. Those are games. */
    private boolean isNumberedHeading(String word) {
        String stem = word.replaceAll("[0-9]", "");
        Stream<String> others = header.words().stream().filter(other -> !other.equals(word));
        return others.anyMatch(other -> other.replaceAll("[0-9]", "").equals(stem));
    }

    private static boolean isLikeAName(String word) {
        return word.length() <= Names.LONGEST
                && Character.isLetter(word.charAt(0))
                && !RowGamesReader.isNotBowled(word);
    }

    /** Whether at least half of the sampled cells are scores. An empty column is a bowler who has not bowled yet. */
    private boolean holdsScores(int column) {
        int perfect = contexts.options().rules().perfectScore();
        List<Integer> numbers = header.sample(column).stream()
                .filter(cell -> !RowGamesReader.isNotBowled(cell))
                .map(cell -> CellText.number(cell).orElse(0))
                .toList();
        return numbers.stream().filter(n -> n >= LOWEST_USUAL && n <= perfect).count() * 2 >= numbers.size();
    }

    @Override
    public int named() {
        if (header.picked().containsValue(ColumnMapping.SCORES)) {
            return bowlers.isEmpty() ? 0 : bowlers.size() + 1;
        }
        GameColumns columns = contexts.columns();
        boolean hasOtherScores = columns.hasAny(ColumnType.GAME, ColumnType.FRAME, ColumnType.BALL, ColumnType.ROLL)
                || columns.hasAny(ColumnType.MARKS, ColumnType.PERHAPS_MARKS);
        boolean isPlaced = columns.hasAny(ColumnType.DATE, ColumnType.NUMBER) || !hasOtherColumns;
        long bowling = bowlers.stream()
                .filter(column -> !header.sample(column).isEmpty())
                .count();
        boolean fits = bowling > 1 && isPlaced && !hasOtherScores && !columns.looksLikeScores() && totalSumsBowlers();
        return fits ? bowlers.size() + 1 : 0;
    }

    /** Whether any total column adds up the bowlers' columns. If not, the columns are statistics of a single game. */
    private boolean totalSumsBowlers() {
        return !contexts.columns().has(ColumnType.TOTAL)
                || header.below().stream().anyMatch(this::addsUp);
    }

    private boolean addsUp(TableRow row) {
        int sum = 0;
        for (int column : bowlers) {
            sum += CellText.number(row.at(column)).orElse(0);
        }
        return CellText.number(contexts.columns().cell(row, ColumnType.TOTAL)).orElse(-1) == sum;
    }

    @Override
    public Map<Integer, Message> meanings() {
        Map<Integer, Message> meanings = contexts.columns().meanings();
        meanings.remove(contexts.columns().index(ColumnType.TOTAL, 0, 0));
        bowlers.forEach(column -> meanings.put(column, Message.of("columns.scores-of", header.label(column))));
        return meanings;
    }

    @Override
    public List<ParsedLine> read(TableRow row) {
        RowContextReader.RowContext context = contexts.of(row);
        String number = contexts.columns().cell(row, ColumnType.NUMBER);
        if (CellText.isSummary(number)) {
            return List.of(new ParsedLine.SkippedLine(row.place()));
        }
        RowGamesReader games = contexts.games(row, context);
        List<ParsedLine> read = new ArrayList<>();
        for (int column : bowlers) {
            String bowler = header.label(column);
            row.checkAgainst(header.width(), bowler);
            Optional<RowGamesReader.GameInRow> game = games.inColumn(column, RowGamesReader.number(number));
            game.ifPresent(found -> read.add(context.by(bowler).scored(found)));
        }
        return read.isEmpty() ? List.of(new ParsedLine.SkippedLine(row.place())) : read;
    }
}
