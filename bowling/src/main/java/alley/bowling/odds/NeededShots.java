package alley.bowling.odds;

import alley.bowling.machine.ScoringPosition;
import alley.bowling.machine.ScoringStep;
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
public record NeededShots(List<Shot> shots, boolean least) {
    /** The kind of shot that is needed at one rack. */
    public enum ShotType {
        STRIKE,
        SPARE,
        /** Knock down a number of pins, using all the balls left at the rack. */
        PINS,
        /** Knock down a number of pins with the next ball. */
        BALL
    }

    /** The shot needed at one rack. The number of pins is 0 for a strike or a spare. */
    public record Shot(ShotType kind, int pins) {}

    /** One way for a rack to end. */
    private record RackEnding(ScoringStep.BallOutcome kind, int pins, int earned, ScoringPosition next) {
        boolean keepsInReach(int points) {
            return earned + next.maxPointsLeft() >= points;
        }
    }

    public NeededShots {
        shots = List.copyOf(shots);
    }

    /** Returns a route to the given number of points, which must still be within reach. */
    static NeededShots to(int points, ScoringPosition from) {
        if (points <= 0) {
            return new NeededShots(List.of(), true);
        }
        List<RackEnding> endings = new ArrayList<>();
        collect(from, 0, 0, endings);
        List<RackEnding> alive =
                endings.stream().filter(ending -> ending.keepsInReach(points)).toList();
        if (alive.stream().anyMatch(ending -> ending.kind() == ScoringStep.BallOutcome.COUNT)) {
            return withoutMark(points, from, endings, alive);
        }
        List<RackEnding> spares = endings.stream()
                .filter(ending -> ending.kind() == ScoringStep.BallOutcome.SPARE)
                .toList();
        if (spares.stream().noneMatch(alive::contains)) {
            return clearing(points, from, true);
        }
        IntSummaryStatistics worth =
                spares.stream().mapToInt(RackEnding::earned).summaryStatistics();
        return worth.getMin() >= points || worth.getMin() == worth.getMax()
                ? to(points - worth.getMin(), spares.get(0).next()).after(new Shot(ShotType.SPARE, 0), true)
                : clearing(points, from, false);
    }

    private static NeededShots withoutMark(
            int points, ScoringPosition from, List<RackEnding> endings, List<RackEnding> alive) {
        int fewest = alive.stream().mapToInt(RackEnding::pins).min().orElseThrow();
        if (endings.stream().allMatch(ending -> ending.pins() < fewest || ending.earned() >= points)) {
            return new NeededShots(List.of(new Shot(ShotType.PINS, fewest)), true);
        }
        for (int pins : from.legalCounts()) {
            ScoringStep step = from.roll(pins);
            if (step.kind() == ScoringStep.BallOutcome.COUNT && step.earned() >= points) {
                return new NeededShots(List.of(new Shot(ShotType.BALL, pins)), false);
            }
        }
        return clearing(points, from, false);
    }

    private static NeededShots clearing(int points, ScoringPosition from, boolean least) {
        ScoringStep step = from.roll(from.standing());
        Shot shot = switch (step.kind()) {
            case STRIKE -> new Shot(ShotType.STRIKE, 0);
            case SPARE -> new Shot(ShotType.SPARE, 0);
            case COUNT -> new Shot(ShotType.PINS, from.standing());
        };
        return to(points - step.earned(), step.next()).after(shot, least);
    }

    private NeededShots after(Shot first, boolean firstIsLeast) {
        return new NeededShots(Stream.concat(Stream.of(first), shots.stream()).toList(), least && firstIsLeast);
    }

    private static void collect(ScoringPosition position, int felled, int earned, List<RackEnding> endings) {
        for (int pins : position.legalCounts()) {
            ScoringStep step = position.roll(pins);
            if (step.next().isOver() || step.next().isFreshRack()) {
                endings.add(new RackEnding(step.kind(), felled + step.pins(), earned + step.earned(), step.next()));
            } else {
                collect(step.next(), felled + step.pins(), earned + step.earned(), endings);
            }
        }
    }
}
