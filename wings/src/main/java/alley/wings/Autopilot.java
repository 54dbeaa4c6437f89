package alley.wings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays a level automatically with the inputs that a player has, using a beam search over moves of one tile. */
public final class Autopilot {
    private static final int[] BEAM_WIDTHS = {24, 200};
    private static final int MOVES_WITHOUT_A_SEED = 400;

    private final Level level;
    private final Map<Integer, int[]> distances = new HashMap<>();

    /** A sequence of moves in the search. The cost is lower with fewer seeds left, and then with a nearer seed. */
    private record SearchPath(World world, @Nullable SearchPath before, Input move, int cost, int movesSinceSeed) {}

    private Autopilot(Level level) {
        this.level = level;
    }

    /** Returns a replay that wins the level, or empty if the search finds no way to win. */
    public static Optional<Replay> solve(Level level, int seed) {
        Autopilot autopilot = new Autopilot(level);
        for (int beam : BEAM_WIDTHS) {
            SearchPath path = autopilot.search(World.start(level, seed), beam);
            if (path != null) {
                List<Input> moves = new ArrayList<>();
                for (SearchPath each = path; each.before() != null; each = each.before()) {
                    moves.add(each.move());
                }
                Collections.reverse(moves);
                return Optional.of(Replay.ofMoves(level, seed, moves));
            }
        }
        return Optional.empty();
    }

    private @Nullable SearchPath search(World start, int beam) {
        List<SearchPath> paths = List.of(new SearchPath(start, null, Input.NONE, 0, 0));
        while (!paths.isEmpty()) {
            List<SearchPath> next = new ArrayList<>();
            for (SearchPath path : paths) {
                for (Input way : Input.DIRECTIONS) {
                    SearchPath longer = extend(path, way);
                    if (longer != null && longer.world().isOver()) {
                        return longer;
                    } else if (longer != null) {
                        next.add(longer);
                    }
                }
            }
            // Keeping one path for each tile and heading stops the beam from filling with nearly equal paths.
            Set<Integer> places = new HashSet<>();
            paths = next.stream()
                    .sorted(Comparator.comparingInt(SearchPath::cost))
                    .filter(path -> places.add(tileAndHeading(path)))
                    .limit(beam)
                    .toList();
        }
        return null;
    }

    private int tileAndHeading(SearchPath path) {
        return level.index(path.world().bird()) * Input.DIRECTIONS.size() + Input.DIRECTIONS.indexOf(path.move());
    }

    private @Nullable SearchPath extend(SearchPath path, Input way) {
        if (!path.world().bird().canLeave(way, level)) {
            return null;
        }
        World world = path.world().flyTile(way, new ArrayList<>());
        int movesSinceSeed = world.seedsLeft() < path.world().seedsLeft() ? 0 : path.movesSinceSeed() + 1;
        if (world.result().outcome() == Outcome.LOST
                || world.result().ticks() > Replay.MOST_TICKS
                || movesSinceSeed > MOVES_WITHOUT_A_SEED + level.width() * level.height() / 2) {
            return null;
        }
        int[] from = distances.computeIfAbsent(level.index(world.bird()), level::distancesFrom);
        int nearest = world.seeds().stream().map(seed -> from[seed]).min().orElse(0);
        return new SearchPath(world, path, way, world.seedsLeft() * from.length + nearest, movesSinceSeed);
    }
}
