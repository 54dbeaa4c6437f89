package alley.app.competitions;

import alley.app.competitions.rules.Limits;
import alley.app.text.Problem;
import alley.competition.cards.Card;
import alley.competition.cards.CardLine;
import alley.competition.cards.Score;
import alley.competition.core.Competition;
import alley.competition.core.SessionDetails;
import alley.competition.roster.BowlerId;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Seats bowlers in a session that has a card per lane and teams for that session only. Scores are never lost. */
public record LaneSeating(CompetitionDraft draft, int session) {
    /** Returns the bowlers on a session's cards, in order. */
    public static List<BowlerId> present(Competition competition, int session) {
        return competition.cardsOf(session).stream()
                .flatMap(card -> card.lines().stream())
                .map(CardLine::bowler)
                .filter(BowlerId::isSomebody)
                .distinct()
                .toList();
    }

    public List<Card> cards() {
        return draft.competition().cardsOf(session);
    }

    public void setCards(List<Card> cards) {
        draft.set(draft.competition().withCards(session, cards));
    }

    public SessionDetails details() {
        return draft.competition().details(session);
    }

    public void set(SessionDetails details) {
        draft.set(draft.competition().withDetails(session, details));
    }

    public void setTeam(BowlerId bowler, String team) {
        Map<BowlerId, String> teams = new HashMap<>(details().teams());
        teams.put(bowler, team);
        set(details().withTeams(teams));
    }

    public Optional<Card> cardOf(BowlerId bowler) {
        return cards().stream().filter(card -> card.names(bowler)).findFirst();
    }

    public Card smallest() {
        return Collections.min(
                cards(), Comparator.comparingInt(card -> card.lines().size()));
    }

    /** Moves a bowler to a card, together with the bowler's typed scores. */
    public void seat(BowlerId bowler, int id) {
        List<Score> typed = unseat(bowler);
        Card card = draft.card(session, id);
        List<CardLine> lines = new ArrayList<>(card.lines());
        lines.add(CardLine.beside(card.lines(), bowler).withTyped(typed));
        draft.put(card.with(lines));
    }

    public boolean hasScores(BowlerId bowler) {
        return draft.results().scoresIn(session).getOrDefault(bowler, List.of()).stream()
                .anyMatch(Score::isPresent);
    }

    public void takeOff(BowlerId bowler) {
        if (hasScores(bowler)) {
            throw new Problem("club.has-bowled", draft.nameOf(bowler));
        }
        unseat(bowler);
        setTeam(bowler, "");
    }

    /** Takes a bowler off every card, and returns the typed scores of the bowler's first line. */
    private List<Score> unseat(BowlerId bowler) {
        List<CardLine> removed = new ArrayList<>();
        for (Card card : cards()) {
            List<CardLine> lines = new ArrayList<>(card.lines());
            lines.stream().filter(line -> line.bowler().equals(bowler)).forEach(removed::add);
            if (lines.removeIf(line -> line.bowler().equals(bowler))) {
                draft.put(card.with(lines));
            }
        }
        return removed.isEmpty() ? List.of() : removed.get(0).typed();
    }

    /** Replaces the session's cards with one lane for each group. */
    public void deal(List<List<BowlerId>> groups, int firstLane, int step) {
        draft.refuseIfBowled(cards());
        Limits.inRange("league.first-lane", firstLane, 1, Limits.MAX_LANES - groups.size() * step);
        LocalDate date = draft.competition().date(session).orElse(draft.today());
        List<Card> cards = new ArrayList<>();
        for (List<BowlerId> group : groups) {
            List<CardLine> lines = new ArrayList<>();
            group.forEach(bowler -> lines.add(CardLine.beside(lines, bowler)));
            cards.add(Card.ofLane(session, cards.size() + 1, date, firstLane + cards.size() * step)
                    .with(lines));
        }
        setCards(cards);
    }

    /** Removes the empty cards, but keeps at least one card, because the cards hold the session's date. */
    public void dropEmptyCards() {
        List<Card> used = cards().stream()
                .filter(card -> card.isStarted() || !card.lines().isEmpty())
                .toList();
        setCards(used.isEmpty() ? cards().stream().limit(1).toList() : used);
    }
}
