package alley.app.lanes;

import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.series.MatchChange;
import java.util.Optional;

/** Carries a name correction from one game to the other games of its series. */
final class SeriesRenames {
    private SeriesRenames() {}

    record BowlerRename(Bowler from, Bowler to) {}

    /** Finds the rename between two states of a match, if any. A substitution does not count as a rename. */
    static Optional<BowlerRename> between(Match before, Match after) {
        int players = Math.min(before.players().size(), after.players().size());
        for (int player = 0; player < players; player++) {
            Player was = before.player(player);
            Player now = after.player(player);
            if (was.bowlers().size() == now.bowlers().size() && was.replaced().equals(now.replaced())) {
                for (int seat = 0; seat < was.bowlers().size(); seat++) {
                    Bowler from = was.bowlers().get(seat);
                    Bowler to = now.bowlers().get(seat);
                    if (!from.equals(to)) {
                        return Optional.of(new BowlerRename(from, to));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the matching change for another game. Undo and redo carry over only if they affect the same rename. */
    static Optional<MatchChange> following(MatchChange change, BowlerRename renamed, Match other) {
        if (change instanceof MatchChange.Rename) {
            return rename(other, renamed.from(), renamed.to())
                    .filter(rename -> seatOf(other, renamed.to()).isEmpty());
        }
        boolean possible = change instanceof MatchChange.Undo ? other.canUndo() : other.canRedo();
        return possible && between(other, change.applyTo(other)).equals(Optional.of(renamed))
                ? Optional.of(change)
                : Optional.empty();
    }

    static Optional<MatchChange> rename(Match match, Bowler from, Bowler to) {
        return seatOf(match, from).map(seat -> new MatchChange.Rename(seat.player(), seat.seat(), to));
    }

    private record Seat(int player, int seat) {}

    private static Optional<Seat> seatOf(Match match, Bowler bowler) {
        for (int player = match.players().size() - 1; player >= 0; player--) {
            int seat = match.player(player).bowlers().indexOf(bowler);
            if (seat >= 0) {
                return Optional.of(new Seat(player, seat));
            }
        }
        return Optional.empty();
    }
}
