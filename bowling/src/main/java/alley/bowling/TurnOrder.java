package alley.bowling;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Decides who bowls next: the player in the middle of a frame, or else the first player among those furthest behind.
 * This rule also makes a latecomer or a skipped player catch up.
 *
 * @param lastThrower the number of the player who threw the latest ball, or -1
 * @param waiting for each skipped player, the frame in which the player's turn comes again
 */
record TurnOrder(int lastThrower, Map<Integer, Integer> waiting) {
    static final TurnOrder START = new TurnOrder(-1, Map.of());

    OptionalInt up(List<Player> players) {
        if (lastThrower >= 0
                && players.get(lastThrower).isStillToBowl()
                && players.get(lastThrower).game().ballNumber() > 1) {
            return OptionalInt.of(lastThrower);
        }
        return firstInQueue(players, -1);
    }

    TurnOrder thrownBy(int player) {
        return new TurnOrder(player, waiting);
    }

    /** Sends a player to the back of the queue, until the player's place in the order comes round again. */
    TurnOrder skipping(List<Player> players, int player) {
        int next = firstInQueue(players, player)
                .orElseThrow(() -> Refusal.of(Refusal.Code.LAST_PLAYER)
                        .with("name", players.get(player).name()));
        Map<Integer, Integer> more = new HashMap<>(waiting);
        more.put(player, Math.max(place(players, player) + 1, place(players, next) + (player < next ? 1 : 0)));
        return new TurnOrder(lastThrower == player ? -1 : lastThrower, Map.copyOf(more));
    }

    private OptionalInt firstInQueue(List<Player> players, int except) {
        return IntStream.range(0, players.size())
                .filter(i -> i != except && players.get(i).isStillToBowl())
                .reduce((first, other) -> place(players, other) < place(players, first) ? other : first);
    }

    private int place(List<Player> players, int player) {
        return Math.max(players.get(player).game().frameNumber(), waiting.getOrDefault(player, 0));
    }
}
