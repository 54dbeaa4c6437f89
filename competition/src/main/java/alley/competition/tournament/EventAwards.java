package alley.competition.tournament;

import alley.competition.figures.HighScores;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An event's awards for the highest total, series and game. */
public final class EventAwards {
    /** An award and its winner. Entries that tie are each listed as a winner. */
    public record AwardWinner(Event.Award award, EntryResult winner, int pins) {}

    private EventAwards() {}

    /** Returns the winners division by division, in the order of the event's awards. */
    public static List<AwardWinner> of(EventTable table) {
        Event event = table.event();
        List<AwardWinner> all = new ArrayList<>();
        for (List<EntryResult> division : table.divisions()) {
            List<EntryResult> open = new ArrayList<>(division);
            open.removeIf(row -> !row.hasBowledIn(event) || event.isOutside(row));
            for (Event.Award award : event.awards().kinds()) {
                ToIntFunction<EntryResult> pins = row -> pinsFor(event, award, row);
                int best = open.stream().mapToInt(pins).max().orElse(0);
                List<EntryResult> winners = new ArrayList<>(open);
                winners.removeIf(row -> pins.applyAsInt(row) != best);
                winners.forEach(winner -> all.add(new AwardWinner(award, winner, best)));
                open.removeAll(event.awards().oneEach() ? winners : List.of());
            }
        }
        return all;
    }

    /** A sum of events has one series for each of its events. Any other event is a single series. */
    private static int pinsFor(Event event, Event.Award award, EntryResult row) {
        EntrySeries attempt = row.attempt();
        int ownPins = row.pins().scratch() + row.pins().handicap();
        boolean isSum = !event.sumOf().isEmpty();
        Stream<List<Integer>> parts = attempt.series().stream().map(series -> series.scores(event.scratch()));
        IntStream games = IntStream.range(0, attempt.series().get(0).games().size())
                .map(game -> attempt.game(game, event.scratch()).orElse(0));
        return switch (award) {
            case TOTAL -> row.total();
            case SERIES -> isSum ? parts.mapToInt(HighScores::sum).max().orElse(0) : ownPins;
            case GAME ->
                (isSum ? parts.mapToInt(HighScores::most) : games).max().orElse(0);
        };
    }
}
