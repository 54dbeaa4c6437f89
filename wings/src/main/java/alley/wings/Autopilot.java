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

/** Plays a level with a player's inputs, by a beam search over moves of one tile. */
public final class Autopilot {
    private static final int[] BEAMS = {24, 200};
    private static final int MOVES_WITHOUT_A_SEED = 400;

    private final Level level;
    private final Map<Integer, int[]> distances = new HashMap<>();

    /** A way to have played so far. Fewer seeds left is better, and then a nearer next seed. */
    private record Line(World world, @Nullable Line before, Input move, int cost, int hungry) {}

    private Autopilot(Level level) {
        this.level = level;
    }

    /** A game that wins the level, unless the search finds none. */
    public static Optional<Replay> solve(Level level, int seed) {
        Autopilot autopilot = new Autopilot(level);
        for (int beam : BEAMS) {
            Line line = autopilot.search(World.start(level, seed), beam);
            if (line != null) {
                List<Input> moves = new ArrayList<>();
                for (Line each = line; each.before() != null; each = each.before()) {
                    moves.add(each.move());
                }
                Collections.reverse(moves);
                return Optional.of(Replay.ofMoves(level, seed, moves));
            }
        }
        return Optional.empty();
    }

    private @Nullable Line search(World start, int beam) {
        List<Line> lines = List.of(new Line(start, null, Input.NONE, 0, 0));
        while (!lines.isEmpty()) {
            List<Line> next = new ArrayList<>();
            for (Line line : lines) {
                for (Input way : Input.WAYS) {
                    Line longer = extend(line, way);
                    if (longer != null && longer.world().isOver()) {
                        return longer;
                    } else if (longer != null) {
                        next.add(longer);
                    }
                }
            }
            // One line for each place and heading keeps the beam from filling with one idea.
            Set<Integer> places = new HashSet<>();
            lines = next.stream()
                    .sorted(Comparator.comparingInt(Line::cost))
                    .filter(line -> places.add(
                            level.index(line.world().bird()) * Input.WAYS.size() + Input.WAYS.indexOf(line.move())))
                    .limit(beam)
                    .toList();
        }
        return null;
    }

    private @Nullable Line extend(Line line, Input way) {
        if (!line.world().bird().canLeave(way, level)) {
            return null;
        }
        World world = line.world().flyTile(way, new ArrayList<>());
        int hungry = world.seedsLeft() < line.world().seedsLeft() ? 0 : line.hungry() + 1;
        if (world.result().outcome() == Outcome.LOST
                || world.result().ticks() > Replay.MOST_TICKS
                || hungry > MOVES_WITHOUT_A_SEED + level.width() * level.height() / 2) {
            return null;
        }
        int[] from = distances.computeIfAbsent(level.index(world.bird()), level::distancesFrom);
        int nearest = world.seeds().stream().map(seed -> from[seed]).min().orElse(0);
        return new Line(world, line, way, world.seedsLeft() * from.length + nearest, hungry);
    }
}
