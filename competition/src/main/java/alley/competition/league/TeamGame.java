package alley.competition.league;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One team's side of one game. A game that is pending or forfeited has no pins.
 *
 * @param base the figure that the team handicap is calculated from: the team base, or the opponent's averages
 */
public record TeamGame(List<LineUpSpot> seats, State state, int base, int handicap) {
    public enum State {
        BOWLED,
        FORFEITED,
        PENDING
    }

    /** Creates a game without a handicap, which {@link #against} adds once the opponent is known. */
    static TeamGame of(List<LineUpSpot> seats, boolean pending, League rules) {
        long present = seats.stream().filter(spot -> spot.score().isPresent()).count();
        boolean isLegal = !seats.isEmpty() && present >= rules.settings().number(LeagueSettings.LEGAL_LINEUP);
        State played = isLegal ? State.BOWLED : State.FORFEITED;
        return new TeamGame(seats, pending ? State.PENDING : played, 0, 0);
    }

    TeamGame against(@Nullable TeamGame other, League rules) {
        League.TeamHandicapMethod method = rules.teamHandicapMethod();
        int theirs = other == null ? 0 : other.handicapAverages();
        int against = method == League.TeamHandicapMethod.DIFFERENCE ? theirs : rules.teamBase();
        int pins = switch (method) {
            case SUM_OF_BOWLERS -> PointContest.sum(seats, LineUpSpot::handicap);
            case TEAM_AVERAGE, DIFFERENCE -> rules.teamPercent() * Math.max(0, against - handicapAverages()) / 100;
            case NONE -> 0;
        };
        return new TeamGame(seats, state, against, isBowled() ? pins : 0);
    }

    public boolean isPending() {
        return state == State.PENDING;
    }

    public boolean isBowled() {
        return state == State.BOWLED;
    }

    public int averages() {
        return seats.stream().mapToInt(LineUpSpot::average).sum();
    }

    public int handicapAverages() {
        return seats.stream().mapToInt(LineUpSpot::handicapAverage).sum();
    }

    public int scratch() {
        return isBowled() ? seats.stream().mapToInt(LineUpSpot::pins).sum() : 0;
    }

    /** Returns the scratch pins known so far, even in a pending game. Blind scores alone do not begin a game. */
    public int scratchSoFar() {
        boolean isBegun =
                isPending() && seats.stream().anyMatch(spot -> spot.score().isPresent());
        return isBegun ? seats.stream().mapToInt(LineUpSpot::pins).sum() : scratch();
    }

    public int total() {
        return scratch() + handicap;
    }

    public Optional<LineUpSpot> seatOf(int row) {
        return seats.stream().filter(spot -> spot.row() == row).findFirst();
    }
}
