package alley.bowling.series;

import alley.bowling.Match;
import alley.bowling.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Gives each player an id that lasts through the games of a series, even if the order changes or a name is corrected. A
 * substitute or a latecomer who bowled earlier in the series gets their earlier id back.
 */
final class SeriesPlayerIds {
    static final SeriesPlayerIds NONE = new SeriesPlayerIds(List.of(), List.of());

    // A new id is the game's number times 100 plus the player's number: player 3 of game 2 gets 203.
    private static final int IDS_A_GAME = 100;

    private final List<Match> games;
    private final List<List<Integer>> ids;

    private SeriesPlayerIds(List<Match> games, List<List<Integer>> ids) {
        this.games = games;
        this.ids = ids;
    }

    /** Returns the distinct id of each player in the given game, which is counted from 0. */
    List<Integer> of(int game) {
        return ids.get(game);
    }

    SeriesPlayerIds then(Match next, List<Integer> stored) {
        List<Integer> carried = stored.isEmpty() && !games.isEmpty() ? inferIds(next) : stored;
        List<Integer> given = new ArrayList<>(Collections.nCopies(next.players().size(), 0));
        // A bowler who left and joined again appears twice, and the entry that is still bowling gets the id.
        for (boolean droppedOut : List.of(false, true)) {
            assign(given, next, droppedOut, player -> isCarried(next, player, carried) ? carried.get(player) : 0);
            assign(given, next, droppedOut, player -> latestOf(next.player(player)));
            assign(given, next, droppedOut, player -> (games.size() + 1) * IDS_A_GAME + player);
        }
        return new SeriesPlayerIds(with(games, next), with(ids, List.copyOf(given)));
    }

    private static boolean isCarried(Match match, int player, List<Integer> carried) {
        Player line = match.player(player);
        return player < carried.size() && (line.isBaker() || line.replaced().isEmpty());
    }

    private static void assign(List<Integer> given, Match match, boolean droppedOut, IntUnaryOperator wanted) {
        for (int player = 0; player < given.size(); player++) {
            if (given.get(player) == 0 && match.player(player).hasDroppedOut() == droppedOut) {
                int id = wanted.applyAsInt(player);
                given.set(player, given.contains(id) ? 0 : id);
            }
        }
    }

    /** Returns the id that a bowler or a Baker team had most recently, or 0 if they have not bowled. */
    int latestOf(Player line) {
        for (int game = games.size() - 1; game >= 0; game--) {
            List<Player> players = games.get(game).players();
            for (int player = players.size() - 1; player >= 0; player--) {
                if (isSame(players.get(player), line)) {
                    return ids.get(game).get(player);
                }
            }
        }
        return 0;
    }

    private static boolean isSame(Player one, Player other) {
        return (one.isBaker() && other.isBaker())
                ? one.team().equals(other.team())
                : one.bowlers().equals(other.bowlers());
    }

    /** Infers ids for games stored by release 1.0.0, which kept none but reused the previous game's line-up. */
    private List<Integer> inferIds(Match next) {
        Match start = next;
        while (start.canUndo()) {
            start = start.undo();
        }
        return start.players().stream().map(this::idInPreviousGame).toList();
    }

    private int idInPreviousGame(Player line) {
        Match last = games.get(games.size() - 1);
        for (Match then = last; ; then = then.undo()) {
            for (int player = then.players().size() - 1; player >= 0; player--) {
                Player was = then.player(player);
                if (isSame(was, line)
                        && was.replaced().equals(last.player(player).replaced())) {
                    return ids.get(games.size() - 1).get(player);
                }
            }
            if (!then.canUndo()) {
                return 0;
            }
        }
    }

    private static <T> List<T> with(List<T> list, T more) {
        List<T> all = new ArrayList<>(list);
        all.add(more);
        return all;
    }
}
