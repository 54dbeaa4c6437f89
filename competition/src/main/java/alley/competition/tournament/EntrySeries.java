package alley.competition.tournament;

import alley.competition.cards.Score;
import alley.competition.roster.BowlerId;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * One entry's games in one squad, also called an attempt. An entry that re-enters has several attempts.
 *
 * @param team the team's name, or empty for a single bowler
 * @param series one series for each bowler of the entry
 */
public record EntrySeries(int session, String team, List<BowlerSeries> series) {
    /** One bowler's games in one event. */
    public record BowlerSeries(BowlerId bowler, List<Score> games, int handicap) {
        int toCome() {
            return (int) games.stream().filter(Score::isPending).count();
        }

        boolean isNoShow() {
            return games.stream().noneMatch(game -> game.isBowled() || game.isPending());
        }

        /** Returns the scores of the games bowled, with handicap unless {@code scratch} is true. */
        List<Integer> scores(boolean scratch) {
            return games.stream()
                    .filter(Score::isPresent)
                    .map(game -> game.pins() + (scratch ? 0 : handicap))
                    .toList();
        }
    }

    public List<BowlerId> bowlers() {
        return series.stream().map(BowlerSeries::bowler).distinct().toList();
    }

    /** Returns the bowler who identifies the entry: the lowest id, so that the order of the bowlers does not matter. */
    public BowlerId lead() {
        return Collections.min(bowlers(), Comparator.comparingLong(BowlerId::value));
    }

    /** Returns the entry's total for one game, or empty until all its bowlers have a score. */
    public OptionalInt game(int game, boolean scratch) {
        int pins = 0;
        for (BowlerSeries own : series) {
            if (game >= own.games().size() || !own.games().get(game).isPresent()) {
                return OptionalInt.empty();
            }
            pins += own.games().get(game).pins() + (scratch ? 0 : own.handicap());
        }
        return OptionalInt.of(pins);
    }

    /** Returns the entry's total for each game that all its bowlers have finished. */
    public List<Integer> games(boolean scratch) {
        return IntStream.range(0, series.get(0).games().size())
                .flatMap(game -> game(game, scratch).stream())
                .boxed()
                .toList();
    }

    /** Returns the number of individual games that are still to be bowled. */
    public int toCome() {
        return series.stream().mapToInt(BowlerSeries::toCome).sum();
    }
}
