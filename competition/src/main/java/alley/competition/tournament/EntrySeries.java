package alley.competition.tournament;

import alley.competition.cards.Score;
import alley.competition.roster.BowlerId;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * One entry's games in one squad.
 *
 * @param team its name, or empty for a bowler alone
 * @param series one for each of its bowlers
 */
public record EntrySeries(int session, String team, List<BowlerSeries> series) {
    /** One bowler's games in one event. */
    public record BowlerSeries(BowlerId bowler, List<Score> games, int handicap) {
        boolean isNoShow() {
            return games.stream().noneMatch(game -> game.isBowled() || game.isPending());
        }

        /** Those that were bowled, with the handicap unless they are scratch. */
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

    /** The bowler who stands for it, in whatever order they are listed. */
    public BowlerId lead() {
        return Collections.min(bowlers(), Comparator.comparingLong(BowlerId::value));
    }

    /** Its bowlers' scores in a game added up, once they all have one. */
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

    /** Its score in each game that all its bowlers have. */
    public List<Integer> games(boolean scratch) {
        return IntStream.range(0, series.get(0).games().size())
                .flatMap(game -> game(game, scratch).stream())
                .boxed()
                .toList();
    }

    /** How many of its bowlers' games are still to come. */
    public int toCome() {
        return (int) series.stream()
                .flatMap(own -> own.games().stream())
                .filter(Score::isPending)
                .count();
    }
}
