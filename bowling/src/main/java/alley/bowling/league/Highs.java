package alley.bowling.league;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.EnumSet;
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

    public record Mark(String name, int value, int games) {}

    /** The lists that have anyone to show. */
    public static List<Highs> of(Standings standings) {
        Settings settings = standings.settings();
        List<Highs> lists = new ArrayList<>();
        for (boolean ofTeams : List.of(false, true)) {
            for (Kind kind : settings.hasHandicap()
                    ? EnumSet.range(Kind.GAME, Kind.HANDICAP_SERIES)
                    : EnumSet.of(Kind.GAME, Kind.SERIES)) {
                lists.add(
                        ofTeams
                                ? of(
                                        kind,
                                        true,
                                        standings.teams().stream()
                                                .map(team ->
                                                        new Mark(team.team(), best(team.bests(), kind), team.games())),
                                        0)
                                : of(
                                        kind,
                                        false,
                                        standings.bowlers().stream()
                                                .map(bowler -> new Mark(
                                                        bowler.bowler(), best(bowler.bests(), kind), bowler.games())),
                                        settings.whole(Setting.HIGHS_GAMES)));
            }
        }
        lists.add(of(
                Kind.IMPROVED,
                false,
                standings.bowlers().stream()
                        .map(bowler -> new Mark(bowler.bowler(), bowler.improvement(), bowler.games())),
                settings.whole(Setting.IMPROVED_GAMES)));
        return lists.stream()
                .filter(list -> !list.top().isEmpty() || !list.leftOff().isEmpty())
                .toList();
    }

    private static int best(Bests bests, Kind kind) {
        return switch (kind) {
            case GAME -> bests.game();
            case SERIES -> bests.series();
            case HANDICAP_GAME -> bests.handicapGame();
            default -> bests.handicapSeries();
        };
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
}
