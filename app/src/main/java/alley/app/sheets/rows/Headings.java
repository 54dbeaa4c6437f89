package alley.app.sheets.rows;

import alley.app.sheets.Cells;
import alley.app.sheets.grid.Header;
import alley.app.sheets.grid.Row;
import alley.app.text.Message;
import alley.bowling.Game;
import alley.bowling.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Maps the columns of a table of games to their meanings, judging by the header. */
public final class Headings {
    private static final Set<Column> SCORES = EnumSet.of(
            Column.TOTAL,
            Column.MARKS,
            Column.PERHAPS_MARKS,
            Column.GAME,
            Column.FRAME,
            Column.BALL,
            Column.ROLL,
            Column.RUNNING_TOTAL,
            Column.NUMBER);
    // Matches marks that can't be headings. F1 and G1 are left out, because they are valid as both.
    private static final Pattern MARK = Pattern.compile("[X0]|[-0-9FGX]{1,2}[-/][-0-9X]?(?<![0-9]-[1-3])|-[0-9]");
    private static final int PICKED = -1;
    private static final int MAX_WEEKS = 36;

    private final Header header;
    private final List<String> cells;
    private final List<Optional<Column.Found>> found;
    private final Map<Column.Meaning, Integer> columns = new HashMap<>();
    private final Map<Column.Meaning, Integer> ranks = new HashMap<>();
    private final Map<Column, TreeSet<Integer>> numbers = new EnumMap<>(Column.class);
    private final List<Integer> doubled = new ArrayList<>();
    private int worded;

    public Headings(Header header) {
        this.header = header;
        cells = header.words();
        found = cells.stream().map(Column::of).toList();
        Map<Column, Long> counts = found.stream()
                .flatMap(Optional::stream)
                .collect(Collectors.groupingBy(each -> each.meaning().column(), Collectors.counting()));
        for (int at = 0; at < cells.size(); at++) {
            Column.Found each = found.get(at).orElse(null);
            if (each != null
                    && (header.picked().containsKey(at)
                            || !isFalseMatch(each.meaning().column(), at, counts))) {
                add(
                        at,
                        resolve(each.meaning(), cells.get(at), counts),
                        header.picked().containsKey(at) ? PICKED : each.rank(),
                        counts);
            }
        }
    }

    private void add(int at, Column.Meaning meaning, int rank, Map<Column, Long> counts) {
        worded += !meaning.column().isSideDetail() && cells.get(at).chars().anyMatch(Character::isLetter) ? 1 : 0;
        int best = ranks.getOrDefault(meaning, Integer.MAX_VALUE);
        if (rank < best) {
            ranks.put(meaning, rank);
            columns.put(meaning, at);
            numbers.computeIfAbsent(meaning.column(), column -> new TreeSet<>()).add(meaning.frame());
            doubled.removeIf(other -> found.get(other).orElseThrow().meaning().equals(meaning));
        } else if (rank == best
                && (rank == PICKED
                        || meaning.frame() > 0
                        || meaning.column() == Column.NAME
                        || isSameScoreAgain(at, meaning, counts))) {
            doubled.add(at);
        }
    }

    private boolean isSameScoreAgain(int at, Column.Meaning meaning, Map<Column, Long> counts) {
        return (meaning.column() == Column.TOTAL || meaning.column() == Column.MARKS)
                && !counts.containsKey(Column.GAME)
                && Cells.heading(cells.get(at)).equals(Cells.heading(cells.get(index(meaning.column(), 0, 0))));
    }

    /** Detects false matches: 출석 may count nights attended, and "puntos" beside game columns means points won. */
    private boolean isFalseMatch(Column column, int at, Map<Column, Long> counts) {
        if (column == Column.PRESENT || column == Column.ABSENT) {
            return !Attendance.looksLikeAttendance(header.sample(at));
        }
        return counts.containsKey(Column.GAME) && Cells.heading(cells.get(at)).equals("puntos");
    }

    /** Resolves a heading whose meaning depends on the other headings in the row. */
    private static Column.Meaning resolve(Column.Meaning said, String heading, Map<Column, Long> counts) {
        long bare = counts.getOrDefault(Column.BARE_NUMBER, 0L);
        Column column = switch (said.column()) {
            case BARE_NUMBER -> bare == Game.FRAMES ? Column.FRAME : bare == 21 ? Column.ROLL : Column.GAME;
            case BALL -> counts.containsKey(Column.PIN_MODE) ? Column.LEAVE : Column.BALL;
            case LEAVE ->
                counts.containsKey(Column.BALL) || counts.containsKey(Column.FRAME) ? Column.LEAVE : Column.BALL;
            case PERHAPS_MARKS -> perhapsMarks(Cells.heading(heading), counts);
            default -> said.column();
        };
        return new Column.Meaning(column, said.frame(), said.ball());
    }

    private static Column perhapsMarks(String heading, Map<Column, Long> counts) {
        if (heading.equals("프레임") && counts.containsKey(Column.ROLL)) {
            return Column.FRAME_NUMBER;
        }
        return heading.equals("balls") && counts.containsKey(Column.PATTERN) ? Column.BALL_USED : Column.PERHAPS_MARKS;
    }

    /** Counts the headings known by their words, or returns 0 if the row can't head a table of games or nights. */
    public int named() {
        boolean alone = cells.stream().filter(cell -> !cell.isEmpty()).count() == 1;
        boolean numbered = numbers(Column.FRAME).size() == Game.FRAMES
                || numbers(Column.GAME).containsAll(List.of(1, 2));
        int mostNumbered = Math.max(
                numbers(Column.FRAME).size(),
                Math.max(numbers(Column.GAME).size(), numbers(Column.ROLL).size()));
        boolean counts = numbered
                && cells.stream().filter(cell -> Cells.number(cell).isPresent()).count() > mostNumbered;
        if (looksLikeScores() || counts || Collections.disjoint(SCORES, numbers.keySet())) {
            return 0;
        }
        if (worded != 1) {
            return worded;
        }
        if (numbered || (!header.picked().isEmpty() && !has(Column.NUMBER))) {
            return 2;
        }
        return has(Column.TOTAL) || has(Column.MARKS) || (alone && (has(Column.PERHAPS_MARKS) || has(Column.NUMBER)))
                ? 1
                : 0;
    }

    /** Whether the row holds marks or scores, and so is not a header. */
    public boolean looksLikeScores() {
        return cells.stream()
                .anyMatch(cell -> MARK.matcher(cell).matches()
                        || (Cells.number(cell).orElse(0) > MAX_WEEKS
                                && Cells.number(cell).orElse(0) <= Rules.highestScore()));
    }

    /** Returns the columns with the same meaning as an earlier column, so that neither can be trusted. */
    public List<Integer> doubled() {
        return Collections.unmodifiableList(doubled);
    }

    /** Describes each column that is read. A team column is read only to name a Baker game. */
    public Map<Integer, Message> meanings() {
        Map<Integer, Message> meanings = new HashMap<>();
        columns.forEach((meaning, at) -> {
            if (meaning.column() != Column.TEAM || has(Column.GAME_TYPE)) {
                meanings.put(at, meaning.words());
            }
            if (meaning.column() == Column.FRAME) {
                mergedWith(at).forEach(more -> meanings.put(more, meaning.words()));
            }
        });
        return meanings;
    }

    /** Returns the unheaded columns after a frame's column, over which the frame's heading may be merged. */
    IntStream mergedWith(int frameColumn) {
        return frameColumn < 0
                ? IntStream.empty()
                : IntStream.range(frameColumn + 1, Math.min(frameColumn + 3, header.width()))
                        .takeWhile(more -> header.word(more).isEmpty());
    }

    public Header header() {
        return header;
    }

    public boolean has(Column column) {
        return numbers.containsKey(column);
    }

    public boolean namesBowler() {
        return has(Column.NAME) || has(Column.FIRST_NAME) || has(Column.LAST_NAME);
    }

    /** Returns the numbers of the games, frames or rolls that have a column of this kind. */
    public SortedSet<Integer> numbers(Column column) {
        return numbers.getOrDefault(column, new TreeSet<>());
    }

    /** Returns the index of a column, or -1 if the table has no such column. */
    public int index(Column column, int frame, int ball) {
        return columns.getOrDefault(new Column.Meaning(column, frame, ball), -1);
    }

    public String cell(Row row, Column column) {
        return cell(row, column, 0, 0);
    }

    public String cell(Row row, Column column, int frame, int ball) {
        return has(column) ? row.at(index(column, frame, ball)) : "";
    }

    /** Returns the number in a cell, or empty for an empty cell. Throws if the cell holds other text. */
    public OptionalInt number(Row row, Column column, int frame) {
        String cell = cell(row, column, frame, 0);
        return cell.isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(Cells.number(header.label(index(column, frame, 0)), cell));
    }
}
