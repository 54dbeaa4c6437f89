package alley.app.competitions;

import static java.util.stream.Collectors.toSet;

import alley.competition.cards.Card;
import alley.competition.cards.Line;
import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** Puts the rows of a scores file on cards that are lanes, and not teams. A bowler whose row has no lane stays on the one that was drawn. */
public final class SheetLanes {
    private SheetLanes() {}

    public static void store(Editing editing, SheetRows rows, boolean merge, ToIntFunction<SheetRows.Written> weekOf) {
        SortedMap<Integer, Map<Integer, List<SheetRows.Written>>> nights = new TreeMap<>();
        rows.each(row -> {
            int week = weekOf.applyAsInt(row);
            BowlerId bowler = editing.bowler(row.bowler());
            int drawn = editing.competition().week(week).stream()
                    .filter(card -> card.names(bowler))
                    .map(Card::lane)
                    .findFirst()
                    .orElse(0);
            nights.computeIfAbsent(week, same -> new LinkedHashMap<>())
                    .computeIfAbsent(row.lane() > 0 ? row.lane() : drawn, same -> new ArrayList<>())
                    .add(row);
        });
        nights.forEach((week, lanes) ->
                editing.set(editing.competition().withWeek(week, cards(editing, rows, week, lanes, merge))));
    }

    /** With merge, those whom the file doesn't name stay as they are. */
    private static List<Card> cards(
            Editing editing, SheetRows rows, int week, Map<Integer, List<SheetRows.Written>> lanes, boolean merge) {
        Set<BowlerId> named = lanes.values().stream()
                .flatMap(List::stream)
                .map(row -> editing.bowler(row.bowler()))
                .collect(toSet());
        Map<Integer, Card> byLane = new LinkedHashMap<>();
        editing.competition().week(week).forEach(card -> byLane.put(card.lane(), card));
        for (int lane : lanes.keySet()) {
            int id = byLane.values().stream().mapToInt(Card::id).max().orElse(0) + 1;
            byLane.putIfAbsent(
                    lane, Card.ofLane(week, id, editing.competition().date(week).orElse(null), lane));
        }
        List<Card> cards = new ArrayList<>();
        for (Card card : byLane.values()) {
            List<SheetRows.Written> written = lanes.getOrDefault(card.lane(), List.of());
            List<Line> lines = rows.lines(card, written, false);
            Card filled = card.with(merge ? merged(card.lines(), lines, named) : rows.overrulingLanes(card, lines));
            if (!written.isEmpty()) {
                cards.add(
                        written.get(0).date() == null
                                ? filled
                                : filled.on(written.get(0).date()));
            } else if (card.isStarted() || !filled.lines().isEmpty()) {
                cards.add(filled);
            }
        }
        return cards;
    }

    private static List<Line> merged(List<Line> old, List<Line> read, Set<BowlerId> named) {
        Map<Long, Line> lines = new LinkedHashMap<>();
        old.forEach(line -> lines.put(line.id(), line));
        lines.values()
                .removeIf(line ->
                        named.contains(line.bowler()) && read.stream().noneMatch(each -> each.id() == line.id()));
        read.forEach(line -> lines.put(line.id(), line));
        return List.copyOf(lines.values());
    }
}
