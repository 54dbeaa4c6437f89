package alley.wings;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * The state of a game at one tick. A world is immutable: {@link #step} returns the next world. The engine uses only
 * integers and its own random numbers, so the same level, seed and inputs give the same game everywhere.
 */
public final class World {
    /** The fixed rate at which a game is stepped. */
    public static final int TICKS_A_SECOND = 30;

    private static final int SEED_POINTS = 10;
    private static final int POWER_UP_POINTS = 50;
    private static final int BONUS_POINTS = 200;
    private static final int WARNING_TICKS = 2 * TICKS_A_SECOND;

    private final Level level;
    private final int seed;
    // These fields change only while step() builds the next world, before any caller can see that world.
    private Bird bird;
    private List<Eagle> eagles;
    private BitSet seeds;
    private BitSet powerUps;
    private int powerTicks;
    private Result result;
    private final List<Event> events = new ArrayList<>();

    private World(Level level, int seed) {
        this.level = level;
        this.seed = seed;
        this.bird = new Bird(level.bird(), Input.NONE, 0);
        this.eagles = level.eagles();
        this.seeds = level.tilesWith('.');
        this.powerUps = level.tilesWith('o');
        this.result = new Result(Outcome.PLAYING, 0, 0, 0, 0);
    }

    private World(World before) {
        this.level = before.level;
        this.seed = before.seed;
        this.bird = before.bird;
        this.eagles = new ArrayList<>(before.eagles);
        this.seeds = before.seeds;
        this.powerUps = before.powerUps;
        this.powerTicks = before.powerTicks;
        this.result = before.result;
    }

    /** Returns a game before its first tick. The random seed decides the eagles' random choices. */
    public static World start(Level level, int seed) {
        return new World(level, seed);
    }

    /** Returns the world one tick later, with that tick's {@link #events}. Once the game is over, nothing moves. */
    public World step(Input input) {
        World next = new World(this);
        if (!isOver()) {
            next.bird = bird.step(input, level);
            for (int i = 0; i < eagles.size(); i++) {
                next.eagles.set(i, eagles.get(i).step(this));
            }
            next.spendPower();
            next.meetEagles(next.pickUp());
        }
        return next;
    }

    private void spendPower() {
        if (powerTicks > 0 && --powerTicks == 0) {
            events.add(Event.POWER_ENDED);
            forgetBonuses();
        } else if (powerTicks == warningTicks()) {
            events.add(Event.POWER_WARNING);
        }
    }

    private void forgetBonuses() {
        for (int i = 0; i < eagles.size(); i++) {
            eagles.set(i, eagles.get(i).paid(false));
        }
    }

    /** Picks up the seed or power-up on the bird's tile, and returns the points earned. */
    private int pickUp() {
        int tile = level.index(bird());
        boolean touchingPowerUp = powerUps.get(tile);
        if (!WingsQuest.score(touchingPowerUp, seeds.get(tile))) {
            return 0;
        }
        if (touchingPowerUp) {
            powerUps = without(powerUps, tile);
            powerTicks = level.ticks(LevelSetting.POWER_SECONDS);
            forgetBonuses();
            events.add(Event.POWER_UP);
            return POWER_UP_POINTS;
        }
        seeds = without(seeds, tile);
        events.add(Event.SEED);
        return SEED_POINTS;
    }

    private static BitSet without(BitSet tiles, int tile) {
        BitSet fewer = new BitSet();
        fewer.or(tiles);
        fewer.clear(tile);
        return fewer;
    }

    private void meetEagles(int pickedUp) {
        int score = result.score() + pickedUp;
        int bonuses = result.bonuses();
        boolean touchingAny = false;
        for (int i = 0; i < eagles.size(); i++) {
            boolean touching = eagles.get(i).flier().touches(bird());
            touchingAny |= touching;
            if (WingsQuest.bonusPoints(isPowered(), touching) && !eagles.get(i).hasPaid()) {
                eagles.set(i, eagles.get(i).paid(true));
                score += BONUS_POINTS * eaglesPaid();
                bonuses++;
                events.add(Event.BONUS);
            }
        }
        Outcome outcome = Outcome.PLAYING;
        int held = result.seeds() + (events.contains(Event.SEED) ? 1 : 0);
        if (WingsQuest.win(seeds.isEmpty(), isPowered(), touchingAny)) {
            outcome = Outcome.WON;
            events.add(Event.WON);
        } else if (WingsQuest.lose(isPowered(), touchingAny)) {
            outcome = Outcome.LOST;
            held = 0;
            events.add(Event.LOST);
        }
        result = new Result(outcome, held, score, bonuses, result.ticks() + 1);
    }

    private int eaglesPaid() {
        int paid = 0;
        for (Eagle eagle : eagles) {
            paid += eagle.hasPaid() ? 1 : 0;
        }
        return paid;
    }

    public Level level() {
        return level;
    }

    /** Returns the bird's position and heading. */
    public Flier bird() {
        return bird.flier();
    }

    /** Returns the eagles, in the order in which they appear in the level's text. */
    public List<Eagle> eagles() {
        return Collections.unmodifiableList(eagles);
    }

    /** Returns what is on a tile: {@code #} for a tree, {@code .} a seed, {@code o} a power-up, or a space. */
    public char tile(int column, int row) {
        if (!level.isOpen(column, row)) {
            return '#';
        }
        int tile = row * level.width() + column;
        if (seeds.get(tile)) {
            return '.';
        }
        return powerUps.get(tile) ? 'o' : ' ';
    }

    /** Returns how many seeds are still on the field. */
    public int seedsLeft() {
        return seeds.cardinality();
    }

    /** Returns whether a power-up is active, which lifts the bird above the eagles. */
    public boolean isPowered() {
        return powerTicks > 0;
    }

    /** Returns how many ticks of the power-up remain. */
    public int powerTicks() {
        return powerTicks;
    }

    /** Returns whether the power-up is about to end. */
    public boolean isPowerFading() {
        return isPowered() && powerTicks <= warningTicks();
    }

    private int warningTicks() {
        return Math.min(WARNING_TICKS, level.ticks(LevelSetting.POWER_SECONDS) / 2);
    }

    /** Returns whether the eagles are hunting. They alternate between circling their nests (first) and hunting. */
    public boolean areEaglesHunting() {
        int circling = level.ticks(LevelSetting.CIRCLE_SECONDS);
        return result.ticks() % Math.max(1, circling + level.ticks(LevelSetting.HUNT_SECONDS)) >= circling;
    }

    /** Returns what happened in the tick that produced this world. */
    public List<Event> events() {
        return Collections.unmodifiableList(events);
    }

    /** Returns the outcome and the score so far. */
    public Result result() {
        return result;
    }

    /** Returns whether the game is won or lost. */
    public boolean isOver() {
        return result.outcome() != Outcome.PLAYING;
    }

    BitSet seeds() {
        return seeds;
    }

    Flier seedNearest(Flier place) {
        Flier nearest = null;
        for (int tile = seeds.nextSetBit(0); tile >= 0; tile = seeds.nextSetBit(tile + 1)) {
            Flier each = Flier.at(tile % level.width(), tile / level.width());
            nearest = nearest == null || each.distance(place) < nearest.distance(place) ? each : nearest;
        }
        return nearest == null ? place : nearest;
    }

    int roll(int turn) {
        return SeededRandom.roll(seed, result.ticks(), turn);
    }

    /** Flies one tile, and appends the inputs used to {@code inputs}. Does nothing if a tree is in the way. */
    World flyTile(Input way, List<Input> inputs) {
        World world = this;
        if (bird().canLeave(way, level)) {
            for (Input input = way;
                    input == way || !(world.isOver() || world.bird().isCentred());
                    input = Input.NONE) {
                world = world.step(input);
                inputs.add(input);
            }
        }
        return world;
    }
}
