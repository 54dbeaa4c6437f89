package alley.app.competitions.files;

import alley.app.competitions.rules.Limits;
import alley.app.sheets.Cells;
import alley.app.sheets.Hints;
import alley.app.sheets.Place;
import alley.app.sheets.Source;
import alley.app.sheets.grid.Bounded;
import alley.app.sheets.grid.Row;
import alley.app.sheets.grid.TableFile;
import alley.app.sheets.layouts.Column;
import alley.app.sheets.layouts.PrintedBoard;
import alley.app.text.Message;
import alley.app.text.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the rows of a roster or of scores by their headings, and collects every fault with its place. */
final class HeadedTable implements TableFile.Table {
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
        LEFT("left|탈퇴");

        @SuppressWarnings("ImmutableEnumChecker") // It holds no state.
        private final Predicate<String> names;

        Heading(Predicate<String> names) {
            this.names = names;
        }

        Heading(String headings) {
            this(cell -> Cells.heading(cell).matches(headings));
        }
    }

    private final String file;
    private final boolean needsGames;
    private final List<Message> faults;
    private final Consumer<HeadedTable> reader;
    private final Map<Heading, Integer> columns = new EnumMap<>(Heading.class);
    private final TreeMap<Integer, Integer> games = new TreeMap<>();
    private Row header = new Row(Place.of(0), List.of());
    private Row row = header;
    private int rows;

    private HeadedTable(String file, boolean needsGames, List<Message> faults, Consumer<HeadedTable> reader) {
        this.file = file;
        this.needsGames = needsGames;
        this.faults = faults;
        this.reader = reader;
    }

    /** Returns whether the file had such a table. */
    static boolean read(
            String file,
            Source source,
            Hints hints,
            boolean needsGames,
            List<Message> faults,
            Consumer<HeadedTable> reader) {
        HeadedTable table = new HeadedTable(file, needsGames, faults, reader);
        try (InputStream in = Bounded.file(source.open())) {
            TableFile.read(in, hints, table);
        } catch (IOException e) {
            throw Problem.ofFile(file, e);
        } catch (Problem problem) {
            throw new Problem("common.in-file", file, problem);
        }
        return !table.columns.isEmpty();
    }

    @Override
    public boolean startsOtherText(String line) {
        return PrintedBoard.isHeader(line);
    }

    @Override
    public int columnsNamed(List<String> cells) {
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
    public void header(Row named) {
        header = named;
        columns.clear();
        games.clear();
        for (int at = 0; at < named.cells().size(); at++) {
            String cell = named.at(at);
            for (Heading heading : Heading.values()) {
                if (heading.names.test(cell)
                        && columns.putIfAbsent(heading, at) != null
                        && heading == Heading.BOWLER
                        && Cells.heading(cell).equals(Cells.heading(named.at(columns.getOrDefault(heading, 0))))) {
                    throw new Problem("sheets.doubled-column", cell);
                }
            }
            if (Column.gameNumber(cell) > 0 && games.put(Column.gameNumber(cell), at) != null) {
                throw new Problem("sheets.doubled-column", cell);
            }
        }
    }

    @Override
    public void row(Row next) {
        row = next;
        Limits.inRange("league.rows", ++rows, 0, MOST_ROWS);
        if (columnsNamed(next.cells()) > 1) {
            header(next);
        } else if (Stream.of(Heading.BOWLER, Heading.WEEK, Heading.DATE)
                        .map(this::cell)
                        .noneMatch(Cells::isSummary)
                && !(cell(Heading.BOWLER).isEmpty() && next.cells().stream().anyMatch(Cells::isSummary))) {
            try {
                next.checkAgainst(header.cells().size(), cell(Heading.BOWLER) + cell(Heading.TEAM));
                reader.accept(this);
            } catch (Problem fault) {
                faults.add(at(fault));
            }
        }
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
        return cell.isEmpty() ? empty : Cells.number(header.at(columns.getOrDefault(heading, -1)), cell);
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
