package alley.bowling.league;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One team's part of one game. A game that is pending or forfeited has no pins.
 *
 * @param base what the handicap is worked out against: the team base, or the opponent's averages
 */
public record TeamGame(List<Seat> seats, State state, int base, int handicap) {
    public enum State {
        BOWLED,
        FORFEITED,
        PENDING
    }

    /** The game before its handicap is known. */
    static TeamGame of(List<Seat> seats, boolean pending, Settings settings) {
        long present = seats.stream().filter(seat -> seat.score().isPresent()).count();
        return new TeamGame(
                seats,
                pending
                        ? State.PENDING
                        : seats.isEmpty() || present < settings.whole(Setting.LEGAL_LINEUP)
                                ? State.FORFEITED
                                : State.BOWLED,
                0,
                0);
    }

    TeamGame against(@Nullable TeamGame other, Settings settings) {
        String method = settings.text(Setting.TEAM_METHOD);
        int against = method.equals("difference")
                ? (other == null ? 0 : other.averages())
                : settings.whole(Setting.TEAM_BASE);
        int pins = switch (method) {
            case "sum-of-bowlers" -> seats.stream().mapToInt(Seat::handicap).sum();
            case "none" -> 0;
            default -> settings.whole(Setting.TEAM_PERCENT) * Math.max(0, against - averages()) / 100;
        };
        return new TeamGame(seats, state, against, isBowled() ? pins : 0);
    }

    public boolean isBowled() {
        return state == State.BOWLED;
    }

    public int averages() {
        return seats.stream().mapToInt(Seat::average).sum();
    }

    public int scratch() {
        return isBowled() ? seats.stream().mapToInt(Seat::pins).sum() : 0;
    }

    public int total() {
        return scratch() + handicap;
    }

    public Optional<Seat> seatOf(int line) {
        return seats.stream().filter(seat -> seat.line() == line).findFirst();
    }
}
