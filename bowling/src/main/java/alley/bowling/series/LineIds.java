package alley.bowling.series;

import alley.bowling.Match;
import alley.bowling.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Which lines of a series' games are the same bowler's. A line keeps its id through a new order or a mended name. A
 * substitute or a latecomer takes up their own earlier line, if they had one.
 */
final class LineIds {
    static final LineIds NONE = new LineIds(List.of(), List.of());

    // A new line's id is made of its game and its number there, and no match has this many lines.
    private static final int IDS_A_GAME = 100;

    private final List<Match> games;
    private final List<List<Integer>> ids;

    private LineIds(List<Match> games, List<List<Integer>> ids) {
        this.games = games;
        this.ids = ids;
    }

    /** The id of each line of a game, counted from 0. No id is there twice. */
    List<Integer> of(int game) {
        return ids.get(game);
    }

    LineIds then(Match next, List<Integer> stored) {
        List<Integer> carried = stored.isEmpty() && !games.isEmpty() ? derived(next) : stored;
        List<Integer> given = new ArrayList<>(Collections.nCopies(next.players().size(), 0));
        // One who left and came back has two lines, and it is the new one that goes on.
        for (boolean droppedOut : List.of(false, true)) {
            give(given, next, droppedOut, player -> isCarried(next, player, carried) ? carried.get(player) : 0);
            give(given, next, droppedOut, player -> latestOf(next.player(player)));
            give(given, next, droppedOut, player -> (games.size() + 1) * IDS_A_GAME + player);
        }
        return new LineIds(with(games, next), with(ids, List.copyOf(given)));
    }

    private static boolean isCarried(Match match, int player, List<Integer> carried) {
        Player line = match.player(player);
        return player < carried.size() && (line.isBaker() || line.replaced().isEmpty());
    }

    private static void give(List<Integer> given, Match match, boolean droppedOut, IntUnaryOperator wanted) {
        for (int player = 0; player < given.size(); player++) {
            if (given.get(player) == 0 && match.player(player).hasDroppedOut() == droppedOut) {
                int id = wanted.applyAsInt(player);
                given.set(player, given.contains(id) ? 0 : id);
            }
        }
    }

    /** The id of the latest line that this bowler, or this Baker team, had. It is 0 if there is none. */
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

    /** Release 1.0.0 kept no ids. It started each game with the line-up of the one before, as that stood then. */
    private List<Integer> derived(Match next) {
        Match start = next;
        while (start.canUndo()) {
            start = start.undo();
        }
        return start.players().stream().map(this::onceKnownAs).toList();
    }

    private int onceKnownAs(Player line) {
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
