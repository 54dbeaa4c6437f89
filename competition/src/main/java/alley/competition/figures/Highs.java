package alley.competition.figures;

import static java.util.Comparator.comparingInt;

import alley.competition.roster.Entrant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One list of season highs.
 *
 * @param leftOff those who would be on it, but have fewer games than the minimum
 */
public record Highs(Kind kind, boolean ofTeams, List<Mark> top, List<Mark> leftOff, int minimum) {
    private static final int PLACES = 3;

    public enum Kind {
        GAME,
        SERIES,
        HANDICAP_GAME,
        HANDICAP_SERIES,
        IMPROVED
    }

    public record Mark(Entrant entrant, int value, int games) {}

    /** The games that a bowler needs to be listed, and to be listed as most improved. */
    public record Minimums(int games, int improvedGames) {}

    /** What a team or a bowler brings to the lists. */
    public record Contender(Entrant entrant, Bests bests, int games) {}

    /** The lists that have anyone to show. */
    public static List<Highs> of(
            List<BowlerStanding> bowlers, List<Contender> teams, boolean withHandicap, Minimums minimums) {
        List<Kind> kinds = withHandicap
                ? List.of(Kind.GAME, Kind.SERIES, Kind.HANDICAP_GAME, Kind.HANDICAP_SERIES)
                : List.of(Kind.GAME, Kind.SERIES);
        List<Contender> alone = bowlers.stream()
                .map(each -> new Contender(
                        each.bowler(), each.season().bests(), each.season().games()))
                .toList();
        List<Highs> lists = new ArrayList<>();
        kinds.forEach(kind -> lists.add(of(kind, false, marks(alone, kind), minimums.games())));
        kinds.forEach(kind -> lists.add(of(kind, true, marks(teams, kind), 0)));
        Stream<Mark> gains = bowlers.stream()
                .map(each -> new Mark(
                        each.bowler(), each.improvement(), each.season().games()));
        lists.add(of(Kind.IMPROVED, false, gains, minimums.improvedGames()));
        lists.removeIf(list -> list.top().isEmpty() && list.leftOff().isEmpty());
        return lists;
    }

    /** A tie for the last place keeps all who share it. */
    private static Highs of(Kind kind, boolean ofTeams, Stream<Mark> marks, int minimum) {
        List<Mark> sorted = marks.filter(mark -> mark.value() > 0)
                .sorted(comparingInt(Mark::value).reversed())
                .toList();
        int least = sorted.stream()
                .filter(mark -> mark.games() >= minimum)
                .skip(PLACES - 1)
                .findFirst()
                .map(Mark::value)
                .orElse(0);
        List<Mark> high = sorted.stream().filter(mark -> mark.value() >= least).toList();
        return new Highs(
                kind,
                ofTeams,
                high.stream().filter(mark -> mark.games() >= minimum).toList(),
                high.stream().filter(mark -> mark.games() < minimum).toList(),
                minimum);
    }

    private static Stream<Mark> marks(List<Contender> contenders, Kind kind) {
        return contenders.stream().map(each -> new Mark(each.entrant(), best(each.bests(), kind), each.games()));
    }

    private static int best(Bests bests, Kind kind) {
        return switch (kind) {
            case GAME -> bests.game();
            case SERIES -> bests.series();
            case HANDICAP_GAME -> bests.handicapGame();
            default -> bests.handicapSeries();
        };
    }
}
