package alley.bowling.league;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * One place in the line-up of one game.
 *
 * @param line its row on the card, from 0
 * @param position whom it faces in the other line-up
 */
public record Seat(int line, int position, String bowler, Score score, int pins, int average, int handicap) {
    /** The seats of each game of a card. A substitute takes the position of the one replaced. */
    static List<List<Seat>> of(Card card, Settings settings, Function<String, Starter> starters) {
        List<List<Seat>> games = new ArrayList<>();
        Map<Integer, Integer> positions = new HashMap<>();
        boolean byRow = card.lines().size() <= settings.whole(Setting.TEAM_SIZE);
        for (int game = 0; game < settings.games(); game++) {
            int number = game;
            List<Integer> rows = IntStream.range(0, card.lines().size())
                    .filter(row -> card.lines().get(row).score(number).isInLineUp())
                    .boxed()
                    .toList();
            Queue<Integer> vacated = new ArrayDeque<>(positions.entrySet().stream()
                    .filter(seat -> !rows.contains(seat.getKey()))
                    .map(Map.Entry::getValue)
                    .sorted()
                    .toList());
            positions.keySet().retainAll(rows);
            List<Seat> seats = new ArrayList<>();
            for (int row : rows) {
                if (!positions.containsKey(row)) {
                    positions.put(
                            row,
                            !vacated.isEmpty()
                                    ? vacated.remove()
                                    : byRow && !positions.containsValue(row)
                                            ? row
                                            : IntStream.iterate(0, next -> next + 1)
                                                    .filter(free -> !positions.containsValue(free))
                                                    .findFirst()
                                                    .orElseThrow());
                }
                Line line = card.lines().get(row);
                seats.add(of(
                        row,
                        requireNonNull(positions.get(row)),
                        line.bowler(),
                        line.score(game),
                        settings,
                        starters.apply(line.bowler())));
            }
            games.add(List.copyOf(seats));
        }
        return games;
    }

    private static Seat of(int row, int position, String bowler, Score score, Settings settings, Starter starter) {
        if (score.kind() == Score.Kind.VACANT) {
            int vacancy = settings.whole(Setting.VACANCY);
            return new Seat(row, position, bowler, score, vacancy, vacancy, settings.handicap(vacancy));
        }
        int average = starter.average().value();
        int pins = score.isPresent() ? score.pins() : Math.max(0, average - settings.whole(Setting.ABSENT_PENALTY));
        return new Seat(row, position, bowler, score, pins, average, starter.handicap());
    }
}
