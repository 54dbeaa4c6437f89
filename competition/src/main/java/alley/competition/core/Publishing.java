package alley.competition.core;

import alley.competition.cards.Card;
import alley.competition.cards.CardLine;
import alley.competition.cards.CardRow;
import alley.competition.cards.Cell;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Publishes sessions, which freezes their scores and shows them to members, and withdraws publications. */
public final class Publishing {
    private Publishing() {}

    /** Publishes the sessions through {@code upTo}, and records the lanes' score in every cell, even if pending. */
    public static Competition publish(Results results, int upTo) {
        Competition competition = results.competition();
        if (upTo <= competition.published()) {
            return competition;
        }
        for (int session = competition.published() + 1; session <= upTo; session++) {
            if (competition.cardRules(session).notesCleanGames()) {
                Set<BowlerId> clean = results.cleanOnLanes(results.counted(session));
                SessionDetails details = competition.details(session).withRecordedClean(clean);
                competition = competition.withDetails(session, details);
            }
            for (Scorecard card : results.counted(session)) {
                List<CardLine> lines = new ArrayList<>();
                for (CardRow row : card.rows()) {
                    List<Score> onLanes = row.cells().stream().map(Cell::lanes).toList();
                    lines.add(row.line().withRecorded(onLanes));
                }
                competition = competition.with(card.card().with(lines));
            }
        }
        List<Integer> publications = new ArrayList<>(competition.publications());
        publications.add(upTo);
        return competition.withPublications(publications);
    }

    /** Withdraws the latest publication. Its sessions are hidden from members and follow the lanes again. */
    public static Competition withdraw(Competition competition) {
        List<Integer> publications = competition.publications();
        Competition released =
                competition.withPublications(publications.subList(0, Math.max(0, publications.size() - 1)));
        for (int session = released.published() + 1; session <= competition.published(); session++) {
            released =
                    released.withDetails(session, competition.details(session).withRecordedClean(Set.of()));
            for (Card card : competition.cardsOf(session)) {
                released = released.with(card.withEachLine(line -> line.withRecorded(List.of())));
            }
        }
        return released;
    }

    /** Accepts the scores that changed on the lanes after publishing, for a card and the others of its series. */
    public static Competition accept(Results results, int session, int id) {
        Competition competition = results.competition();
        Optional<String> series = competition.card(session, id).flatMap(Card::series);
        for (Scorecard card : results.besideLanes(session)) {
            if (card.card().series().equals(series) && card.isWaiting()) {
                List<CardLine> lines = new ArrayList<>();
                card.rows().forEach(row -> lines.add(accepted(row)));
                competition = competition.with(card.card().with(lines));
            }
        }
        if (!competition.cardRules(session).notesCleanGames()) {
            return competition;
        }
        Results accepted = results.with(competition);
        List<Scorecard> cards = new ArrayList<>(accepted.besideLanes(session));
        cards.removeIf(card -> !card.card().series().equals(series));
        Set<BowlerId> clean = new HashSet<>(competition.details(session).recordedClean());
        cards.forEach(card -> card.rows().forEach(row -> clean.remove(row.bowler())));
        clean.addAll(accepted.cleanOnLanes(cards));
        return competition.withDetails(session, competition.details(session).withRecordedClean(clean));
    }

    private static CardLine accepted(CardRow row) {
        List<Score> recorded = new ArrayList<>();
        for (Cell cell : row.cells()) {
            recorded.add(cell.lanes().isPending() ? row.line().recorded(recorded.size()) : cell.lanes());
        }
        return row.line().withRecorded(recorded);
    }
}
