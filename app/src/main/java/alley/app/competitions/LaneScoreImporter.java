package alley.app.competitions;

import static java.util.stream.Collectors.toSet;

import alley.competition.cards.Card;
import alley.competition.cards.CardLine;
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
public final class LaneScoreImporter {
    private LaneScoreImporter() {}

    public static void store(
            CompetitionDraft draft,
            ImportedScores rows,
            boolean merge,
            ToIntFunction<ImportedScores.ScoreRow> sessionOf) {
        SortedMap<Integer, Map<Integer, List<ImportedScores.ScoreRow>>> nights = new TreeMap<>();
        rows.each(row -> {
            int session = sessionOf.applyAsInt(row);
            BowlerId bowler = draft.bowler(row.bowler());
            int drawn = draft.competition().cardsOf(session).stream()
                    .filter(card -> card.names(bowler))
                    .map(Card::lane)
                    .findFirst()
                    .orElse(0);
            nights.computeIfAbsent(session, same -> new LinkedHashMap<>())
                    .computeIfAbsent(row.lane() > 0 ? row.lane() : drawn, same -> new ArrayList<>())
                    .add(row);
        });
        nights.forEach((session, lanes) ->
                draft.set(draft.competition().withCards(session, cards(draft, rows, session, lanes, merge))));
    }

    /** With merge, those whom the file doesn't name stay as they are. */
    private static List<Card> cards(
            CompetitionDraft draft,
            ImportedScores rows,
            int session,
            Map<Integer, List<ImportedScores.ScoreRow>> lanes,
            boolean merge) {
        Set<BowlerId> named = lanes.values().stream()
                .flatMap(List::stream)
                .map(row -> draft.bowler(row.bowler()))
                .collect(toSet());
        Map<Integer, Card> byLane = new LinkedHashMap<>();
        draft.competition().cardsOf(session).forEach(card -> byLane.put(card.lane(), card));
        for (int lane : lanes.keySet()) {
            int id = byLane.values().stream().mapToInt(Card::id).max().orElse(0) + 1;
            byLane.putIfAbsent(
                    lane,
                    Card.ofLane(session, id, draft.competition().date(session).orElse(null), lane));
        }
        List<Card> cards = new ArrayList<>();
        for (Card card : byLane.values()) {
            List<ImportedScores.ScoreRow> written = lanes.getOrDefault(card.lane(), List.of());
            List<CardLine> lines = rows.lines(card, written, false);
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

    private static List<CardLine> merged(List<CardLine> old, List<CardLine> read, Set<BowlerId> named) {
        Map<Long, CardLine> lines = new LinkedHashMap<>();
        old.forEach(line -> lines.put(line.id(), line));
        lines.values()
                .removeIf(line ->
                        named.contains(line.bowler()) && read.stream().noneMatch(each -> each.id() == line.id()));
        read.forEach(line -> lines.put(line.id(), line));
        return List.copyOf(lines.values());
    }
}
