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
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
    private final Map<ColumnType, Integer> counts = new EnumMap<>(ColumnType.class);
    private int worded;

    public GameColumns(TableHeader header) {
        this.header = header;
        cells = header.words();
        found = cells.stream().map(ColumnType::of).toList();
        for (Optional<ColumnType.HeadingMatch> match : found) {
            match.ifPresent(each -> counts.merge(each.meaning().column(), 1, Integer::sum));
        }
        for (int at = 0; at < cells.size(); at++) {
            ColumnType.HeadingMatch match = found.get(at).orElse(null);
            boolean isPicked = header.picked().containsKey(at);
            if (match != null && (isPicked || !isFalseMatch(match.meaning().column(), at))) {
                add(at, resolve(match.meaning(), cells.get(at)), isPicked ? PICKED : match.rank());
            }
        }
    }

    private void add(int at, ColumnType.ColumnMeaning meaning, int rank) {
        worded += !meaning.column().isSideDetail() && cells.get(at).chars().anyMatch(Character::isLetter) ? 1 : 0;
        int best = ranks.getOrDefault(meaning, Integer.MAX_VALUE);
        if (rank < best) {
            ranks.put(meaning, rank);
            columns.put(meaning, at);
            numbers.computeIfAbsent(meaning.column(), column -> new TreeSet<>()).add(meaning.frame());
            doubled.removeIf(other -> found.get(other).orElseThrow().meaning().equals(meaning));
        } else if (rank == best && (rank == PICKED || mustBeUnique(at, meaning))) {
            doubled.add(at);
        }
    }

    /** Whether a second column with this meaning makes the table ambiguous, instead of being ignored. */
    private boolean mustBeUnique(int at, ColumnType.ColumnMeaning meaning) {
        if (meaning.frame() > 0 || meaning.column() == ColumnType.NAME) {
            return true;
        }
        return (meaning.column() == ColumnType.TOTAL || meaning.column() == ColumnType.MARKS)
                && !counts.containsKey(ColumnType.GAME)
                && CellText.heading(cells.get(at)).equals(CellText.heading(cells.get(index(meaning.column(), 0, 0))));
    }

    /** Detects false matches: 출석 may count nights attended, and "puntos" beside game columns means points won. */
    private boolean isFalseMatch(ColumnType column, int at) {
        if (column == ColumnType.PRESENT || column == ColumnType.ABSENT) {
            return !AttendanceColumn.looksLikeAttendance(header.sample(at));
        }
        return counts.containsKey(ColumnType.GAME)
                && CellText.heading(cells.get(at)).equals("puntos");
    }

    /** Resolves a heading whose meaning depends on the other headings in the row. */
    private ColumnType.ColumnMeaning resolve(ColumnType.ColumnMeaning said, String heading) {
        int bare = counts.getOrDefault(ColumnType.BARE_NUMBER, 0);
        boolean hasBallColumns = counts.containsKey(ColumnType.BALL) || counts.containsKey(ColumnType.FRAME);
        ColumnType column = switch (said.column()) {
            case BARE_NUMBER -> bare == Game.FRAMES ? ColumnType.FRAME : bare == 21 ? ColumnType.ROLL : ColumnType.GAME;
            case BALL -> counts.containsKey(ColumnType.PIN_MODE) ? ColumnType.LEAVE : ColumnType.BALL;
            case LEAVE -> hasBallColumns ? ColumnType.LEAVE : ColumnType.BALL;
            case PERHAPS_MARKS -> perhapsMarks(CellText.heading(heading));
            default -> said.column();
        };
        return new ColumnType.ColumnMeaning(column, said.frame(), said.ball());
    }

    private ColumnType perhapsMarks(String heading) {
        if (heading.equals("프레임") && counts.containsKey(ColumnType.ROLL)) {
            return ColumnType.FRAME_NUMBER;
        }
        boolean isBallUsed = heading.equals("balls") && counts.containsKey(ColumnType.PATTERN);
        return isBallUsed ? ColumnType.BALL_USED : ColumnType.PERHAPS_MARKS;
    }

    /** Counts the headings known by their words, or returns 0 if the row can't head a table of games or nights. */
    public int named() {
        boolean alone = cells.stream().filter(cell -> !cell.isEmpty()).count() == 1;
        int frames = numbers(ColumnType.FRAME).size();
        int games = numbers(ColumnType.GAME).size();
        int rolls = numbers(ColumnType.ROLL).size();
        boolean numbered = frames == Game.FRAMES || numbers(ColumnType.GAME).containsAll(List.of(1, 2));
        boolean hasOtherNumbers = numbered
                && cells.stream().filter(CellText::isNumber).count() > Math.max(frames, Math.max(games, rolls));
        if (looksLikeScores() || hasOtherNumbers || Collections.disjoint(SCORES, numbers.keySet())) {
            return 0;
        }
        if (worded != 1) {
            return worded;
        }
        if (numbered || (!header.picked().isEmpty() && !has(ColumnType.NUMBER))) {
            return 2;
        }
        boolean isLoneHeading = alone && hasAny(ColumnType.PERHAPS_MARKS, ColumnType.NUMBER);
        return isLoneHeading || hasAny(ColumnType.TOTAL, ColumnType.MARKS) ? 1 : 0;
    }

    /** Whether the row holds marks or scores, and so is not a header. */
    public boolean looksLikeScores() {
        return cells.stream().anyMatch(GameColumns::isMarkOrScore);
    }

    private static boolean isMarkOrScore(String cell) {
        int number = CellText.number(cell).orElse(0);
        return MARK.matcher(cell).matches() || (number > MAX_WEEKS && number <= Rules.highestScore());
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
        int end = frameColumn < 0 ? 0 : Math.min(frameColumn + 3, header.width());
        return IntStream.range(frameColumn + 1, end)
                .takeWhile(more -> header.word(more).isEmpty());
    }

    public TableHeader header() {
        return header;
    }

    public boolean has(ColumnType column) {
        return numbers.containsKey(column);
    }

    public boolean hasAny(ColumnType... types) {
        return Stream.of(types).anyMatch(this::has);
    }

    public boolean namesBowler() {
        return hasAny(ColumnType.NAME, ColumnType.FIRST_NAME, ColumnType.LAST_NAME);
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
