package alley.bowling.odds;

import alley.bowling.machine.Position;
import alley.bowling.machine.Step;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/**
 * The shots that earn a needed number of points, such as "a strike, then 8 pins", however the pins fall.
 *
 * @param least whether every shot is required. If false, other routes may also earn the points, as when a bonus makes a
 *     rack's first ball worth more than its second.
 */
public record Route(List<Shot> shots, boolean least) {
    /** The kind of shot that is needed at one rack. */
    public enum Kind {
        STRIKE,
        SPARE,
        /** Knock down a number of pins, using all the balls left at the rack. */
        PINS,
        /** Knock down a number of pins with the next ball. */
        BALL
    }

    /** The shot needed at one rack. The number of pins is 0 for a strike or a spare. */
    public record Shot(Kind kind, int pins) {}

    /** One way for a rack to end. */
    private record Ending(Step.Kind kind, int pins, int earned, Position next) {
        boolean keepsInReach(int points) {
            return earned + next.maxPointsLeft() >= points;
        }
    }

    public Route {
        shots = List.copyOf(shots);
    }

    /** Returns a route to the given number of points, which must still be within reach. */
    static Route to(int points, Position from) {
        if (points <= 0) {
            return new Route(List.of(), true);
        }
        List<Ending> endings = new ArrayList<>();
        collect(from, 0, 0, endings);
        List<Ending> alive =
                endings.stream().filter(ending -> ending.keepsInReach(points)).toList();
        if (alive.stream().anyMatch(ending -> ending.kind() == Step.Kind.COUNT)) {
            return withoutMark(points, from, endings, alive);
        }
        List<Ending> spares = endings.stream()
                .filter(ending -> ending.kind() == Step.Kind.SPARE)
                .toList();
        if (spares.stream().noneMatch(alive::contains)) {
            return clearing(points, from, true);
        }
        IntSummaryStatistics worth = spares.stream().mapToInt(Ending::earned).summaryStatistics();
        return worth.getMin() >= points || worth.getMin() == worth.getMax()
                ? to(points - worth.getMin(), spares.get(0).next()).after(new Shot(Kind.SPARE, 0), true)
                : clearing(points, from, false);
    }

    private static Route withoutMark(int points, Position from, List<Ending> endings, List<Ending> alive) {
        int fewest = alive.stream().mapToInt(Ending::pins).min().orElseThrow();
        if (endings.stream().allMatch(ending -> ending.pins() < fewest || ending.earned() >= points)) {
            return new Route(List.of(new Shot(Kind.PINS, fewest)), true);
        }
        for (int pins : from.legalCounts()) {
            Step step = from.roll(pins);
            if (step.kind() == Step.Kind.COUNT && step.earned() >= points) {
                return new Route(List.of(new Shot(Kind.BALL, pins)), false);
            }
        }
        return clearing(points, from, false);
    }

    private static Route clearing(int points, Position from, boolean least) {
        Step step = from.roll(from.standing());
        Shot shot = switch (step.kind()) {
            case STRIKE -> new Shot(Kind.STRIKE, 0);
            case SPARE -> new Shot(Kind.SPARE, 0);
            case COUNT -> new Shot(Kind.PINS, from.standing());
        };
        return to(points - step.earned(), step.next()).after(shot, least);
    }

    private Route after(Shot first, boolean firstIsLeast) {
        return new Route(Stream.concat(Stream.of(first), shots.stream()).toList(), least && firstIsLeast);
    }

    private static void collect(Position position, int felled, int earned, List<Ending> endings) {
        for (int pins : position.legalCounts()) {
            Step step = position.roll(pins);
            if (step.next().isOver() || step.next().isFreshRack()) {
                endings.add(new Ending(step.kind(), felled + step.pins(), earned + step.earned(), step.next()));
            } else {
                collect(step.next(), felled + step.pins(), earned + step.earned(), endings);
            }
        }
    }
}
