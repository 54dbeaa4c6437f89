package alley.app.competitions;

import static java.util.stream.Collectors.toSet;

import alley.app.competitions.ImportedScores.ScoreRow;
import alley.competition.cards.Card;
import alley.competition.cards.CardLine;
import alley.competition.roster.BowlerId;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** Imports scores for formats with a card per lane. A bowler whose row has no lane stays on the lane that was drawn. */
public final class LaneScoreImporter {
    private LaneScoreImporter() {}

    public static void store(
            CompetitionDraft draft, ImportedScores rows, boolean merge, ToIntFunction<ScoreRow> sessionOf) {
        SortedMap<Integer, Map<Integer, List<ScoreRow>>> sessions = new TreeMap<>();
        rows.each(row -> {
            int session = sessionOf.applyAsInt(row);
            Optional<Card> drawn = new LaneSeating(draft, session).cardOf(draft.bowler(row.bowler()));
            int lane = row.lane() > 0 ? row.lane() : drawn.map(Card::lane).orElse(0);
            sessions.computeIfAbsent(session, same -> new LinkedHashMap<>())
                    .computeIfAbsent(lane, same -> new ArrayList<>())
                    .add(row);
        });
        sessions.forEach((session, lanes) ->
                draft.set(draft.competition().withCards(session, cards(draft, rows, session, lanes, merge))));
    }

    /** Returns the session's new cards. With {@code merge}, bowlers whom the file omits are kept. */
    private static List<Card> cards(
            CompetitionDraft draft,
            ImportedScores rows,
            int session,
            Map<Integer, List<ScoreRow>> lanes,
            boolean merge) {
        Set<BowlerId> named = lanes.values().stream()
                .flatMap(List::stream)
                .map(row -> draft.bowler(row.bowler()))
                .collect(toSet());
        Map<Integer, Card> byLane = new LinkedHashMap<>();
        draft.competition().cardsOf(session).forEach(card -> byLane.put(card.lane(), card));
        LocalDate sessionDate = draft.competition().date(session).orElse(null);
        for (int lane : lanes.keySet()) {
            int id = byLane.values().stream().mapToInt(Card::id).max().orElse(0) + 1;
            byLane.putIfAbsent(lane, Card.ofLane(session, id, sessionDate, lane));
        }
        List<Card> cards = new ArrayList<>();
        for (Card card : byLane.values()) {
            List<ScoreRow> written = lanes.getOrDefault(card.lane(), List.of());
            List<CardLine> lines = rows.lines(card, written, false);
            Card filled = card.with(merge ? merged(card.lines(), lines, named) : rows.overrulingLanes(card, lines));
            if (!written.isEmpty()) {
                LocalDate date = written.get(0).date();
                cards.add(date == null ? filled : filled.on(date));
            } else if (card.isStarted() || !filled.lines().isEmpty()) {
                cards.add(filled);
            }
        }
        return cards;
    }

    private static List<CardLine> merged(List<CardLine> old, List<CardLine> read, Set<BowlerId> named) {
        Map<Long, CardLine> lines = new LinkedHashMap<>();
        old.forEach(line -> lines.put(line.id(), line));
        Set<Long> readIds = read.stream().map(CardLine::id).collect(toSet());
        lines.values().removeIf(line -> named.contains(line.bowler()) && !readIds.contains(line.id()));
        read.forEach(line -> lines.put(line.id(), line));
        return List.copyOf(lines.values());
    }
}
