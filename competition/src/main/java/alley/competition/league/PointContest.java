package alley.competition.league;

import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * One comparison of pins that can earn league points, such as a team's game against its opponent's game.
 *
 * @param game the game's number from 1, or 0 for the series
 * @param bowler the bowler who plays for a match point, or nobody in a team's contest
 * @param isTarget whether {@code against} is a target that only has to be reached, and not an opponent's score
 */
public record PointContest(
        ContestType kind, int game, BowlerId bowler, int pins, int against, boolean isTarget, double worth) {
    public enum ContestType {
        TEAM,
        OWN_AVERAGE,
        MATCH
    }

    public double points() {
        return worth * result();
    }

    /** Returns 1 for a win, 0.5 for a tie and 0 for a loss. */
    double result() {
        if (pins > against || (isTarget && pins == against)) {
            return 1;
        }
        return pins == against ? 0.5 : 0;
    }

    /** Returns a team's contests of one week, even those worth no points. For a bye, {@code other} is empty. */
    static List<PointContest> of(List<TeamGame> own, List<TeamGame> other, League rules) {
        List<PointContest> awards = new ArrayList<>();
        for (int game = 1; game <= own.size(); game++) {
            TeamGame ours = own.get(game - 1);
            List<TeamGame> theirs = other.isEmpty() ? other : List.of(other.get(game - 1));
            if (ours.isBowled() && theirs.stream().noneMatch(TeamGame::isPending)) {
                awards.add(contest(
                        game, List.of(ours), theirs, rules.settings().points(LeagueSettings.GAME_POINTS), rules));
                awards.add(new PointContest(
                        ContestType.OWN_AVERAGE,
                        game,
                        BowlerId.NOBODY,
                        ours.scratch(),
                        ours.averages(),
                        true,
                        rules.settings().points(LeagueSettings.OWN_AVERAGE_POINTS)));
                for (LineUpSpot seat : ours.seats()) {
                    match(game, seat, theirs, rules).ifPresent(awards::add);
                }
            }
        }
        if (own.stream().anyMatch(TeamGame::isBowled)
                && Stream.concat(own.stream(), other.stream()).noneMatch(TeamGame::isPending)) {
            awards.add(contest(0, own, other, rules.settings().points(LeagueSettings.SERIES_POINTS), rules));
            Map<Integer, List<LineUpSpot>> opposite = byPosition(other);
            byPosition(own)
                    .forEach((position, seats) -> seriesMatch(seats, opposite.getOrDefault(position, List.of()), rules)
                            .ifPresent(awards::add));
        }
        return awards;
    }

    private static Map<Integer, List<LineUpSpot>> byPosition(List<TeamGame> games) {
        Map<Integer, List<LineUpSpot>> seats = new TreeMap<>();
        games.stream()
                .filter(TeamGame::isBowled)
                .flatMap(game -> game.seats().stream())
                .forEach(seat -> seats.computeIfAbsent(seat.position(), same -> new ArrayList<>())
                        .add(seat));
        return seats;
    }

    private static Optional<PointContest> seriesMatch(List<LineUpSpot> own, List<LineUpSpot> opposite, League rules) {
        BowlerId bowler = own.get(0).bowler();
        double worth = rules.settings().points(LeagueSettings.SERIES_MATCH_POINTS);
        if (!opposite.isEmpty()) {
            return Optional.of(new PointContest(
                    ContestType.MATCH,
                    0,
                    bowler,
                    sum(own, LineUpSpot::total),
                    sum(opposite, LineUpSpot::total),
                    false,
                    worth));
        }
        int mark = sum(own, seat -> seat.average() - rules.settings().number(LeagueSettings.EARN_WITHIN));
        boolean present = own.stream().anyMatch(seat -> seat.score().isPresent());
        return present
                ? Optional.of(
                        new PointContest(ContestType.MATCH, 0, bowler, sum(own, LineUpSpot::pins), mark, true, worth))
                : Optional.empty();
    }

    private static Optional<PointContest> match(int game, LineUpSpot seat, List<TeamGame> theirs, League rules) {
        double worth = rules.settings().points(LeagueSettings.MATCH_POINTS);
        for (TeamGame other : theirs) {
            for (LineUpSpot opposite : other.seats()) {
                if (other.isBowled() && opposite.position() == seat.position()) {
                    return Optional.of(new PointContest(
                            ContestType.MATCH, game, seat.bowler(), seat.total(), opposite.total(), false, worth));
                }
            }
        }
        int mark = seat.average() - rules.settings().number(LeagueSettings.EARN_WITHIN);
        return seat.score().isPresent()
                ? Optional.of(new PointContest(ContestType.MATCH, game, seat.bowler(), seat.pins(), mark, true, worth))
                : Optional.empty();
    }

    /** Against a bye or a forfeit, a team must come close to its own averages to earn the points. */
    private static PointContest contest(
            int game, List<TeamGame> own, List<TeamGame> other, double worth, League rules) {
        if (other.stream().anyMatch(TeamGame::isBowled)) {
            return new PointContest(
                    ContestType.TEAM,
                    game,
                    BowlerId.NOBODY,
                    sum(own, TeamGame::total),
                    sum(other, TeamGame::total),
                    false,
                    worth);
        }
        return new PointContest(
                ContestType.TEAM,
                game,
                BowlerId.NOBODY,
                sum(own, TeamGame::scratch),
                sum(own, each -> mark(each, own, rules)),
                true,
                worth);
    }

    /**
     * Returns the pins that earn points against a bye: three bowlers who average 150, within 10 pins each, need 420. A
     * game without a line-up uses the line-up of a game that was bowled.
     */
    private static int mark(TeamGame game, List<TeamGame> night, League rules) {
        TeamGame lineUp = game.seats().isEmpty()
                ? night.stream().filter(TeamGame::isBowled).findFirst().orElse(game)
                : game;
        return lineUp.averages()
                - rules.settings().number(LeagueSettings.EARN_WITHIN)
                        * lineUp.seats().size();
    }

    static <T> int sum(List<T> all, ToIntFunction<T> figure) {
        return all.stream().mapToInt(figure).sum();
    }
}
