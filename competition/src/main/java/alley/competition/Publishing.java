package alley.competition;

import alley.competition.cards.Card;
import alley.competition.cards.Cell;
import alley.competition.cards.Line;
import alley.competition.cards.Row;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Settles weeks, and releases them. */
public final class Publishing {
    private Publishing() {}

    /** Publishes every week up to this one, recording what the lanes say of each cell, even if that is nothing. */
    public static Competition publish(Season season, int upTo) {
        Competition competition = season.competition();
        if (upTo <= competition.published()) {
            return competition;
        }
        for (int week = competition.published() + 1; week <= upTo; week++) {
            if (competition.cardRules(week).notesCleanGames()) {
                competition = competition.withSitting(
                        week, competition.sitting(week).withRecordedClean(season.cleanOnLanes(season.counted(week))));
            }
            for (Scorecard card : season.counted(week)) {
                List<Line> lines = card.rows().stream()
                        .map(row -> row.line()
                                .withRecorded(
                                        row.cells().stream().map(Cell::lanes).toList()))
                        .toList();
                competition = competition.with(card.card().with(lines));
            }
        }
        List<Integer> publications = new ArrayList<>(competition.publications());
        publications.add(upTo);
        return competition.withPublications(publications);
    }

    /** Takes back the latest publication, so that members see what they saw before it. Its weeks follow the lanes again. */
    public static Competition withdraw(Competition competition) {
        List<Integer> publications = competition.publications();
        Competition released =
                competition.withPublications(publications.subList(0, Math.max(0, publications.size() - 1)));
        for (int week = released.published() + 1; week <= competition.published(); week++) {
            released = released.withSitting(week, competition.sitting(week).withRecordedClean(Set.of()));
            for (Card card : competition.week(week)) {
                released = released.with(card.with(card.lines().stream()
                        .map(line -> line.withRecorded(List.of()))
                        .toList()));
            }
        }
        return released;
    }

    /** Records what the lanes have said of a published card, and of its opponent's, since. */
    public static Competition accept(Season season, int week, int id) {
        Competition competition = season.competition();
        Optional<String> series = competition.card(week, id).flatMap(Card::series);
        for (Scorecard card : season.besideLanes(week)) {
            if (card.card().series().equals(series) && card.isWaiting()) {
                competition = competition.with(card.card()
                        .with(card.rows().stream().map(Publishing::accepted).toList()));
            }
        }
        if (!competition.cardRules(week).notesCleanGames()) {
            return competition;
        }
        Season accepted = season.with(competition);
        List<Scorecard> cards = accepted.besideLanes(week).stream()
                .filter(card -> card.card().series().equals(series))
                .toList();
        Set<BowlerId> clean = new HashSet<>(competition.sitting(week).recordedClean());
        cards.forEach(card -> card.rows().forEach(row -> clean.remove(row.bowler())));
        clean.addAll(accepted.cleanOnLanes(cards));
        return competition.withSitting(week, competition.sitting(week).withRecordedClean(clean));
    }

    private static Line accepted(Row row) {
        List<Score> recorded = new ArrayList<>();
        for (Cell cell : row.cells()) {
            recorded.add(cell.lanes().isPending() ? row.line().recorded(recorded.size()) : cell.lanes());
        }
        return row.line().withRecorded(recorded);
    }
}
