package alley.app.sheets.rows;

import alley.app.sheets.CellText;
import alley.app.sheets.grid.TableHeader;
import alley.app.sheets.grid.TableRow;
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
public final class GameColumns {
    private static final Set<ColumnType> SCORES = EnumSet.of(
            ColumnType.TOTAL,
            ColumnType.MARKS,
            ColumnType.PERHAPS_MARKS,
            ColumnType.GAME,
            ColumnType.FRAME,
            ColumnType.BALL,
            ColumnType.ROLL,
            ColumnType.RUNNING_TOTAL,
            ColumnType.NUMBER);
    // Matches marks that can't be headings. F1 and G1 are left out, because they are valid as both.
    private static final Pattern MARK = Pattern.compile("[X0]|[-0-9FGX]{1,2}[-/][-0-9X]?(?<![0-9]-[1-3])|-[0-9]");
    private static final int PICKED = -1;
    private static final int MAX_WEEKS = 36;

    private final TableHeader header;
    private final List<String> cells;
    private final List<Optional<ColumnType.HeadingMatch>> found;
    private final Map<ColumnType.ColumnMeaning, Integer> columns = new HashMap<>();
    private final Map<ColumnType.ColumnMeaning, Integer> ranks = new HashMap<>();
    private final Map<ColumnType, TreeSet<Integer>> numbers = new EnumMap<>(ColumnType.class);
    private final List<Integer> doubled = new ArrayList<>();
    private int worded;

    public GameColumns(TableHeader header) {
        this.header = header;
        cells = header.words();
        found = cells.stream().map(ColumnType::of).toList();
        Map<ColumnType, Long> counts = found.stream()
                .flatMap(Optional::stream)
                .collect(Collectors.groupingBy(each -> each.meaning().column(), Collectors.counting()));
        for (int at = 0; at < cells.size(); at++) {
            ColumnType.HeadingMatch each = found.get(at).orElse(null);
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

    private void add(int at, ColumnType.ColumnMeaning meaning, int rank, Map<ColumnType, Long> counts) {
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
                        || meaning.column() == ColumnType.NAME
                        || isSameScoreAgain(at, meaning, counts))) {
            doubled.add(at);
        }
    }

    private boolean isSameScoreAgain(int at, ColumnType.ColumnMeaning meaning, Map<ColumnType, Long> counts) {
        return (meaning.column() == ColumnType.TOTAL || meaning.column() == ColumnType.MARKS)
                && !counts.containsKey(ColumnType.GAME)
                && CellText.heading(cells.get(at)).equals(CellText.heading(cells.get(index(meaning.column(), 0, 0))));
    }

    /** Detects false matches: 출석 may count nights attended, and "puntos" beside game columns means points won. */
    private boolean isFalseMatch(ColumnType column, int at, Map<ColumnType, Long> counts) {
        if (column == ColumnType.PRESENT || column == ColumnType.ABSENT) {
            return !AttendanceColumn.looksLikeAttendance(header.sample(at));
        }
        return counts.containsKey(ColumnType.GAME)
                && CellText.heading(cells.get(at)).equals("puntos");
    }

    /** Resolves a heading whose meaning depends on the other headings in the row. */
    private static ColumnType.ColumnMeaning resolve(
            ColumnType.ColumnMeaning said, String heading, Map<ColumnType, Long> counts) {
        long bare = counts.getOrDefault(ColumnType.BARE_NUMBER, 0L);
        ColumnType column = switch (said.column()) {
            case BARE_NUMBER -> bare == Game.FRAMES ? ColumnType.FRAME : bare == 21 ? ColumnType.ROLL : ColumnType.GAME;
            case BALL -> counts.containsKey(ColumnType.PIN_MODE) ? ColumnType.LEAVE : ColumnType.BALL;
            case LEAVE ->
                counts.containsKey(ColumnType.BALL) || counts.containsKey(ColumnType.FRAME)
                        ? ColumnType.LEAVE
                        : ColumnType.BALL;
            case PERHAPS_MARKS -> perhapsMarks(CellText.heading(heading), counts);
            default -> said.column();
        };
        return new ColumnType.ColumnMeaning(column, said.frame(), said.ball());
    }

    private static ColumnType perhapsMarks(String heading, Map<ColumnType, Long> counts) {
        if (heading.equals("프레임") && counts.containsKey(ColumnType.ROLL)) {
            return ColumnType.FRAME_NUMBER;
        }
        return heading.equals("balls") && counts.containsKey(ColumnType.PATTERN)
                ? ColumnType.BALL_USED
                : ColumnType.PERHAPS_MARKS;
    }

    /** Counts the headings known by their words, or returns 0 if the row can't head a table of games or nights. */
    public int named() {
        boolean alone = cells.stream().filter(cell -> !cell.isEmpty()).count() == 1;
        boolean numbered = numbers(ColumnType.FRAME).size() == Game.FRAMES
                || numbers(ColumnType.GAME).containsAll(List.of(1, 2));
        int mostNumbered = Math.max(
                numbers(ColumnType.FRAME).size(),
                Math.max(
                        numbers(ColumnType.GAME).size(),
                        numbers(ColumnType.ROLL).size()));
        boolean counts = numbered
                && cells.stream()
                                .filter(cell -> CellText.number(cell).isPresent())
                                .count()
                        > mostNumbered;
        if (looksLikeScores() || counts || Collections.disjoint(SCORES, numbers.keySet())) {
            return 0;
        }
        if (worded != 1) {
            return worded;
        }
        if (numbered || (!header.picked().isEmpty() && !has(ColumnType.NUMBER))) {
            return 2;
        }
        return has(ColumnType.TOTAL)
                        || has(ColumnType.MARKS)
                        || (alone && (has(ColumnType.PERHAPS_MARKS) || has(ColumnType.NUMBER)))
                ? 1
                : 0;
    }

    /** Whether the row holds marks or scores, and so is not a header. */
    public boolean looksLikeScores() {
        return cells.stream()
                .anyMatch(cell -> MARK.matcher(cell).matches()
                        || (CellText.number(cell).orElse(0) > MAX_WEEKS
                                && CellText.number(cell).orElse(0) <= Rules.highestScore()));
    }

    /** Returns the columns with the same meaning as an earlier column, so that neither can be trusted. */
    public List<Integer> doubled() {
        return Collections.unmodifiableList(doubled);
    }

    /** Describes each column that is read. A team column is read only to name a Baker game. */
    public Map<Integer, Message> meanings() {
        Map<Integer, Message> meanings = new HashMap<>();
        columns.forEach((meaning, at) -> {
            if (meaning.column() != ColumnType.TEAM || has(ColumnType.GAME_TYPE)) {
                meanings.put(at, meaning.words());
            }
            if (meaning.column() == ColumnType.FRAME) {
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

    public TableHeader header() {
        return header;
    }

    public boolean has(ColumnType column) {
        return numbers.containsKey(column);
    }

    public boolean namesBowler() {
        return has(ColumnType.NAME) || has(ColumnType.FIRST_NAME) || has(ColumnType.LAST_NAME);
    }

    /** Returns the numbers of the games, frames or rolls that have a column of this kind. */
    public SortedSet<Integer> numbers(ColumnType column) {
        return numbers.getOrDefault(column, new TreeSet<>());
    }

    /** Returns the index of a column, or -1 if the table has no such column. */
    public int index(ColumnType column, int frame, int ball) {
        return columns.getOrDefault(new ColumnType.ColumnMeaning(column, frame, ball), -1);
    }

    public String cell(TableRow row, ColumnType column) {
        return cell(row, column, 0, 0);
    }

    public String cell(TableRow row, ColumnType column, int frame, int ball) {
        return has(column) ? row.at(index(column, frame, ball)) : "";
    }

    /** Returns the number in a cell, or empty for an empty cell. Throws if the cell holds other text. */
    public OptionalInt number(TableRow row, ColumnType column, int frame) {
        String cell = cell(row, column, frame, 0);
        return cell.isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(CellText.number(header.label(index(column, frame, 0)), cell));
    }
}
