package alley.app.sheets.layouts;

import alley.app.sheets.Cells;
import alley.app.sheets.grid.Row;
import alley.bowling.Game;
import alley.bowling.Rules;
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

/** Which column of a sheet of games holds what. */
final class Layout {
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

    // F1 and G1 are frames as well as headings, but no header has these.
    private static final Pattern MARK = Pattern.compile("[X0]|[-0-9FGX]{1,2}[-/][-0-9X]?(?<![0-9]-[1-3])|-[0-9]");

    private final Map<Column.Meaning, Integer> columns = new HashMap<>();
    private final Map<Column, TreeSet<Integer>> numbers = new EnumMap<>(Column.class);
    private final List<String> headings;
    private String doubled = "";
    private int worded;

    Layout(List<String> headings) {
        this.headings = headings;
        List<Optional<Column.Found>> found = headings.stream().map(Column::of).toList();
        long bare = count(found, Column.BARE_NUMBER);
        Map<Column.Meaning, Integer> ranks = new HashMap<>();
        for (int at = 0; at < found.size(); at++) {
            if (found.get(at).isPresent()) {
                Column.Found each = found.get(at).orElseThrow();
                Column.Meaning meaning = meant(each.meaning(), headings.get(at), found, bare);
                worded +=
                        !meaning.column().isAside() && headings.get(at).chars().anyMatch(Character::isLetter) ? 1 : 0;
                int best = ranks.getOrDefault(meaning, Integer.MAX_VALUE);
                if (each.rank() < best) {
                    ranks.put(meaning, each.rank());
                    columns.put(meaning, at);
                    numbers.computeIfAbsent(meaning.column(), column -> new TreeSet<>())
                            .add(meaning.frame());
                } else if (each.rank() == best
                        && (meaning.frame() > 0
                                || meaning.column() == Column.NAME
                                || ((meaning.column() == Column.TOTAL || meaning.column() == Column.MARKS)
                                        && count(found, Column.GAME) == 0
                                        && Cells.heading(headings.get(at))
                                                .equals(Cells.heading(headings.get(index(meaning.column(), 0, 0))))))) {
                    doubled = headings.get(at);
                }
            }
        }
    }

    private static long count(List<Optional<Column.Found>> found, Column column) {
        return found.stream()
                .flatMap(Optional::stream)
                .filter(each -> each.meaning().column() == column)
                .count();
    }

    /** Some headings mean one thing or another by what stands beside them. */
    private static Column.Meaning meant(
            Column.Meaning said, String heading, List<Optional<Column.Found>> found, long bare) {
        Column column = switch (said.column()) {
            case BARE_NUMBER -> bare == Game.FRAMES ? Column.FRAME : bare == 21 ? Column.ROLL : Column.GAME;
            case BALL -> count(found, Column.PIN_MODE) > 0 ? Column.LEAVE : Column.BALL;
            case LEAVE -> count(found, Column.BALL) + count(found, Column.FRAME) > 0 ? Column.LEAVE : Column.BALL;
            case PERHAPS_MARKS ->
                count(found, Column.PATTERN) > 0 && Cells.heading(heading).equals("balls")
                        ? Column.BALL_USED
                        : said.column();
            default -> said.column();
        };
        return new Column.Meaning(column, said.frame(), said.ball());
    }

    /** How many columns are named in words, or 0 if this can't be the header of a sheet of games. */
    int named() {
        boolean data = headings.stream()
                .anyMatch(cell -> MARK.matcher(cell).matches()
                        || (Cells.number(cell).orElse(0) > 36
                                && Cells.number(cell).orElse(0) <= Rules.highestScore()));
        boolean alone = headings.stream().filter(cell -> !cell.isEmpty()).count() == 1;
        boolean numbered = numbers(Column.FRAME).size() == Game.FRAMES
                || numbers(Column.GAME).containsAll(List.of(1, 2));
        boolean scores = has(Column.TOTAL) || has(Column.MARKS);
        boolean counts = numbered
                && headings.stream()
                                .filter(cell -> Cells.number(cell).isPresent())
                                .count()
                        > Math.max(
                                numbers(Column.FRAME).size(),
                                Math.max(
                                        numbers(Column.GAME).size(),
                                        numbers(Column.ROLL).size()));
        if (data || counts || Collections.disjoint(SCORES, numbers.keySet())) {
            return 0;
        }
        return worded > 1
                ? worded
                : worded == 1 && numbered
                        ? 2
                        : worded == 1 && (scores || (alone && (has(Column.PERHAPS_MARKS) || has(Column.NUMBER))))
                                ? 1
                                : 0;
    }

    /** A heading that stands over two columns, so that neither can be trusted. */
    Optional<String> doubled() {
        return Optional.of(doubled).filter(heading -> !heading.isEmpty());
    }

    List<String> headings() {
        return headings;
    }

    boolean has(Column column) {
        return numbers.containsKey(column);
    }

    /** The games, frames or rolls that have a column of this kind, in order. */
    SortedSet<Integer> numbers(Column column) {
        return numbers.getOrDefault(column, new TreeSet<>());
    }

    int index(Column column, int frame, int ball) {
        return columns.getOrDefault(new Column.Meaning(column, frame, ball), -1);
    }

    String cell(Row row, Column column) {
        return cell(row, column, 0, 0);
    }

    String cell(Row row, Column column, int frame, int ball) {
        return has(column) ? row.at(index(column, frame, ball)) : "";
    }

    /** The number in a cell, unless the cell is empty. */
    OptionalInt number(Row row, Column column, int frame) {
        String cell = cell(row, column, frame, 0);
        return cell.isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(Cells.number(headings.get(index(column, frame, 0)), cell));
    }
}
