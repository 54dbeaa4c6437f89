package alley.app.competitions.files;

import alley.app.competitions.rules.Limits;
import alley.app.sheets.Cells;
import alley.app.sheets.Hints;
import alley.app.sheets.Place;
import alley.app.sheets.grid.Header;
import alley.app.sheets.grid.Remarks;
import alley.app.sheets.grid.Row;
import alley.app.sheets.grid.Table;
import alley.app.sheets.grid.TableFile;
import alley.app.sheets.layouts.PrintedBoard;
import alley.app.sheets.rows.Attendance;
import alley.app.sheets.rows.Column;
import alley.app.sheets.rows.Headings;
import alley.app.text.Message;
import alley.app.text.Problem;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the rows of a roster or of scores by their headings, and collects every fault with its place. */
final class HeadedTable implements Table {
    static final int MOST_ROWS = 20_000;

    /** The columns of a league's files, beside those of its games. */
    enum Heading {
        BOWLER(Column.NAME::isNamedBy),
        TEAM(Column.TEAM::isNamedBy),
        DATE(Column.DATE::isNamedBy),
        HANDICAP(Column.HANDICAP::isNamedBy),
        WEEK("week(no|number)?|wk|주|주차|회차"),
        LANE("lanes?(no|number)?|레인"),
        OPPONENT("opponents?|opponentteam|opp|vs|against|상대|상대팀"),
        ENTERING("(entering|book|starting)(average|avg)?|average|avg|(기준|등록)?(에버|애버)(리지)?"),
        GUEST("guest|게스트|비회원|구분"),
        FROM("from|적용(일|시작|주차|회차)?|부터"),
        LEFT("left|탈퇴"),
        PENALTY("(series)?penalty|페널티|패널티"),
        NUMBER(Column.MEMBER::isNamedBy),
        GENDER("gender|sex|성별"),
        DIVISION("division|div|부문|조"),
        NIGHT_KIND("nightkind|모임|모임구분"),
        TEAMS_BY("teamsby"),
        TEAM_NUMBER("team(no|number)|팀번호"),
        EVENT("event|종목"),
        SQUAD("squad|스쿼드|조"),
        ENTRY("entry|entryname|출전팀"),
        ENTERS("enters|entered|신청|신청종목"),
        CLEAN("clean|cleangame|올카바|올커버");

        static final List<Heading> OF_SCORES = List.of(BOWLER, TEAM, OPPONENT, WEEK, DATE, LANE);

        /** A roster's and a sitting's columns have the names of their headings. */
        static Heading of(Enum<?> column) {
            return valueOf(column.name());
        }

        @SuppressWarnings("ImmutableEnumChecker") // It holds no state.
        private final Predicate<String> names;

        /** A heading that names it. */
        String word() {
            if (this == NUMBER) {
                return "member-number";
            }
            return this == ENTERING
                    ? "average"
                    : name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        Message words() {
            return Message.of("columns."
                    + switch (this) {
                        case BOWLER -> "name";
                        case NUMBER -> "member";
                        case ENTERING -> "entering";
                        default -> word();
                    });
        }

        Heading(Predicate<String> names) {
            this.names = names;
        }

        Heading(String headings) {
            this(cell -> Cells.heading(cell).matches(headings));
        }
    }

    /** Ends the reading of a file that has two columns for one game, and so is no plain table. */
    static final class GamesTwice extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final String file;
    private final boolean needsGames;
    private final Set<Heading> wanted;
    private final Hints hints;
    private final Remarks remarks;
    private final List<Message> faults;
    private final Consumer<HeadedTable> reader;
    private final Map<Heading, Integer> columns = new EnumMap<>(Heading.class);
    private final TreeMap<Integer, Integer> games = new TreeMap<>();
    private Row row = new Row(Place.of(0), List.of());
    private Header header = Header.of(row);
    private Attendance attendance = new Attendance(new Headings(header));
    private int rows;

    private HeadedTable(Upload upload, Set<Heading> wanted, List<Message> faults, Consumer<HeadedTable> reader) {
        this.file = upload.file();
        this.hints = upload.hints();
        this.remarks = upload.remarks().about(file);
        this.wanted = wanted;
        this.needsGames = wanted.containsAll(Heading.OF_SCORES);
        this.faults = faults;
        this.reader = reader;
    }

    /** Returns whether the file had such a table. */
    static boolean read(Upload upload, Set<Heading> wanted, List<Message> faults, Consumer<HeadedTable> reader) {
        HeadedTable table = new HeadedTable(upload, wanted, faults, reader);
        upload.read(in -> TableFile.read(in, table.hints, table.remarks, table));
        return !table.columns.isEmpty();
    }

    @Override
    public boolean startsOtherText(String line) {
        return PrintedBoard.isHeader(line);
    }

    @Override
    public int columnsNamed(Header named) {
        List<String> cells = named.words();
        boolean fits = cells.stream().anyMatch(Heading.BOWLER.names)
                && (!needsGames || cells.stream().anyMatch(cell -> Column.gameNumber(cell) > 0));
        return !fits
                ? 0
                : (int) cells.stream()
                        .filter(cell -> Column.gameNumber(cell) > 0
                                || Stream.of(Heading.values()).anyMatch(heading -> heading.names.test(cell)))
                        .count();
    }

    @Override
    public Map<Integer, Message> meanings(Header named) {
        Map<Integer, Message> meanings = new HashMap<>();
        columnsOf(named).forEach((heading, at) -> meanings.put(at, heading.words()));
        for (int at = 0; at < named.width() && needsGames; at++) {
            if (Column.gameNumber(named.word(at)) > 0) {
                meanings.put(at, Column.words(named.word(at)));
            }
        }
        if (needsGames) {
            new Attendance(new Headings(named)).addMeaning(meanings);
        }
        return meanings;
    }

    /** A column that the user has picked wins over one whose own heading says the same. */
    private Map<Heading, Integer> columnsOf(Header named) {
        Map<Heading, Integer> found = new EnumMap<>(Heading.class);
        for (int at = 0; at < named.width(); at++) {
            for (Heading heading : wanted) {
                if (heading.names.test(named.word(at))
                        && (!found.containsKey(heading) || named.picked().containsKey(at))) {
                    found.put(heading, at);
                }
            }
        }
        return found;
    }

    @Override
    public void header(Header named) {
        header = named;
        columns.clear();
        columns.putAll(columnsOf(named));
        games.clear();
        int bowler = columns.getOrDefault(Heading.BOWLER, -1);
        for (int at = 0; at < named.width(); at++) {
            String word = named.word(at);
            boolean isBowlerAgain =
                    at != bowler && bowler >= 0 && Cells.heading(word).equals(Cells.heading(named.word(bowler)));
            if (needsGames && Column.gameNumber(word) > 0 && games.put(Column.gameNumber(word), at) != null) {
                throw new GamesTwice();
            }
            if (isBowlerAgain) {
                throw new Problem("sheets.doubled-column", word);
            }
        }
        attendance = new Attendance(new Headings(named));
        remarks.ignored(named, meanings(named)::containsKey);
    }

    @Override
    public void row(Row next) {
        row = next;
        Limits.inRange("league.rows", ++rows, 0, MOST_ROWS);
        if (columnsNamed(Header.of(next)) > 1
                || (!header.isMissing() && next.cells().equals(header.row().cells()))) {
            header(Header.of(next).with(hints.picks()));
        } else if (isSummary()) {
            remarks.skipped(next.place(), Message.of("sheets.summary"));
        } else {
            try {
                next.checkAgainst(header.width(), cell(Heading.BOWLER) + cell(Heading.TEAM));
                reader.accept(this);
            } catch (Problem fault) {
                faults.add(at(fault));
            }
        }
    }

    private boolean isSummary() {
        return Stream.of(Heading.BOWLER, Heading.WEEK, Heading.DATE)
                        .map(this::cell)
                        .anyMatch(Cells::isSummary)
                || (cell(Heading.BOWLER).isEmpty() && row.cells().stream().anyMatch(Cells::isSummary));
    }

    /** Whether a column says that this row's bowler didn't come. */
    boolean isAbsent() {
        return attendance.isAbsent(row);
    }

    Message at(Problem fault) {
        return row.place().in(file, fault);
    }

    Place place() {
        return row.place();
    }

    boolean has(Heading heading) {
        return columns.containsKey(heading);
    }

    String cell(Heading heading) {
        return row.at(columns.getOrDefault(heading, -1));
    }

    /** The number in a cell, which may have a word beside it, as Week 3 and 3주차 have. */
    int number(Heading heading, int empty) {
        String cell = bare(heading);
        return cell.isEmpty() ? empty : Cells.number(header.label(columns.getOrDefault(heading, -1)), cell);
    }

    String bare(Heading heading) {
        return cell(heading).replaceFirst("(?i)^(week|wk|lane) ?|^제|(주차?|회차?|번|레인)$", "");
    }

    List<String> games() {
        return IntStream.rangeClosed(1, games.lastKey())
                .mapToObj(game -> row.at(games.getOrDefault(game, -1)))
                .toList();
    }
}
