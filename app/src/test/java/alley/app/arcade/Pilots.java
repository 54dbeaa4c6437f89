package alley.app.arcade;

import static java.util.Comparator.comparingInt;

import alley.wings.Flier;
import alley.wings.Input;
import alley.wings.Level;
import alley.wings.Outcome;
import alley.wings.Replay;
import alley.wings.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Scripted players, who choose a way at the centre of each tile. */
public final class Pilots {
    private static final List<Input> WAYS = List.of(Input.UP, Input.LEFT, Input.DOWN, Input.RIGHT);

    private Pilots() {}

    /** Flies to the nearest seed, and never looks at an eagle. */
    public static Replay heedless(Level level, int seed) {
        return play(level, seed, 0, 0);
    }

    /** The same, but misses one turn in five, and otherwise turns away from an eagle within three tiles. */
    static Replay beginner(Level level, int seed) {
        return play(level, seed, 3, 20);
    }

    /** A win of the same level with a lower score. */
    public static Replay worseThan(Replay win) {
        return IntStream.range(0, 100)
                .mapToObj(seed -> heedless(win.level(), seed))
                .filter(game -> game.recorded().outcome() == Outcome.WON)
                .filter(game -> game.recorded().score() < win.recorded().score())
                .findFirst()
                .orElseThrow();
    }

    private static Replay play(Level level, int seed, int sight, int missedPercent) {
        Random random = new Random(seed);
        List<Input> inputs = new ArrayList<>();
        World world = World.start(level, seed);
        while (!world.isOver() && inputs.size() < Replay.MOST_TICKS) {
            boolean centred = world.bird().x() % Flier.TILE == 0 && world.bird().y() % Flier.TILE == 0;
            inputs.add(centred && random.nextInt(100) >= missedPercent ? choose(world, sight) : Input.NONE);
            world = world.step(inputs.get(inputs.size() - 1));
        }
        return Replay.of(level, seed, inputs);
    }

    private static Input choose(World world, int sight) {
        Flier bird = world.bird();
        return WAYS.stream()
                .filter(way -> world.level().isOpen(bird.column() + way.dx(), bird.row() + way.dy()))
                .min(comparingInt(way -> {
                    List<Integer> tile = List.of(bird.column() + way.dx(), bird.row() + way.dy());
                    int eagle = world.isPowered() && !world.isPowerFading()
                            ? sight
                            : steps(
                                    world,
                                    tile,
                                    each -> world.eagles().stream()
                                            .anyMatch(one -> each.equals(List.of(
                                                    one.flier().column(),
                                                    one.flier().row()))));
                    return Math.max(0, sight - eagle) * 1000
                            + steps(world, tile, each -> world.tile(each.get(0), each.get(1)) == '.');
                }))
                .orElseThrow();
    }

    private static int steps(World world, List<Integer> from, Predicate<List<Integer>> goal) {
        Set<List<Integer>> seen = new HashSet<>(Set.of(from));
        List<List<Integer>> edge = List.of(from);
        int steps = 0;
        for (; !edge.isEmpty() && edge.stream().noneMatch(goal); steps++) {
            edge = edge.stream()
                    .flatMap(tile -> WAYS.stream().map(way -> List.of(tile.get(0) + way.dx(), tile.get(1) + way.dy())))
                    .filter(tile -> world.level().isOpen(tile.get(0), tile.get(1)) && seen.add(tile))
                    .toList();
        }
        return steps;
    }
}
