package alley.app.competitions;

import alley.app.competitions.rules.Limits;
import alley.app.text.Problem;
import alley.competition.Competition;
import alley.competition.Sitting;
import alley.competition.cards.Card;
import alley.competition.cards.Line;
import alley.competition.cards.Score;
import alley.competition.roster.BowlerId;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Seats bowlers on a week's cards, where a card is a lane and teams last for that week. No score is lost by it. */
public record Seating(Editing editing, int week) {
    /** Those on a week's cards, in order. */
    public static List<BowlerId> present(Competition competition, int week) {
        return competition.week(week).stream()
                .flatMap(card -> card.lines().stream())
                .map(Line::bowler)
                .filter(BowlerId::isSomebody)
                .distinct()
                .toList();
    }

    public List<Card> cards() {
        return editing.competition().week(week);
    }

    public void setCards(List<Card> cards) {
        editing.set(editing.competition().withWeek(week, cards));
    }

    public Sitting sitting() {
        return editing.competition().sitting(week);
    }

    public void set(Sitting sitting) {
        editing.set(editing.competition().withSitting(week, sitting));
    }

    public void setTeam(BowlerId bowler, String team) {
        Map<BowlerId, String> teams = new HashMap<>(sitting().teams());
        teams.put(bowler, team);
        set(sitting().withTeams(teams));
    }

    public Optional<Card> cardOf(BowlerId bowler) {
        return cards().stream().filter(card -> card.names(bowler)).findFirst();
    }

    public Card smallest() {
        return Collections.min(
                cards(), Comparator.comparingInt(card -> card.lines().size()));
    }

    /** Puts a bowler on a card, with what was typed for them on another. */
    public void seat(BowlerId bowler, int id) {
        Optional<Line> old = cardOf(bowler)
                .flatMap(card -> card.lines().stream()
                        .filter(line -> line.bowler().equals(bowler))
                        .findFirst());
        unseat(bowler);
        Card card = editing.card(week, id);
        Line line =
                Line.beside(card.lines(), bowler).withTyped(old.map(Line::typed).orElse(List.of()));
        editing.put(
                card.with(Stream.concat(card.lines().stream(), Stream.of(line)).toList()));
    }

    public boolean hasScores(BowlerId bowler) {
        return editing.season().scoresIn(week).getOrDefault(bowler, List.of()).stream()
                .anyMatch(Score::isPresent);
    }

    public void takeOff(BowlerId bowler) {
        if (hasScores(bowler)) {
            throw new Problem("club.has-bowled", editing.labels().of(bowler));
        }
        unseat(bowler);
        setTeam(bowler, "");
    }

    private void unseat(BowlerId bowler) {
        cards().stream()
                .filter(card -> card.names(bowler))
                .forEach(card -> editing.put(card.with(card.lines().stream()
                        .filter(line -> !line.bowler().equals(bowler))
                        .toList())));
    }

    /** Gives each group a lane, in place of the cards that there were. */
    public void deal(List<List<BowlerId>> groups, int firstLane, int step) {
        editing.refuseIfBowled(cards());
        Limits.inRange("league.first-lane", firstLane, 1, Limits.MOST_LANES - groups.size() * step);
        LocalDate date = editing.competition().date(week).orElse(editing.today());
        List<Card> cards = new ArrayList<>();
        for (List<BowlerId> group : groups) {
            List<Line> lines = new ArrayList<>();
            group.forEach(bowler -> lines.add(Line.beside(lines, bowler)));
            cards.add(Card.ofLane(week, cards.size() + 1, date, firstLane + cards.size() * step)
                    .with(lines));
        }
        setCards(cards);
    }

    /** The week keeps one card, so that it keeps its date. */
    public void dropEmptyCards() {
        List<Card> used = cards().stream()
                .filter(card -> card.isStarted() || !card.lines().isEmpty())
                .toList();
        setCards(used.isEmpty() ? cards().stream().limit(1).toList() : used);
    }
}
