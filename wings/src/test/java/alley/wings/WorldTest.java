package alley.wings;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small levels, drawn before and after. */
class WorldTest {
    private static World fly(String level, String moves) {
        return Replay.ofMoves(
                        Level.read(level),
                        0,
                        moves.chars()
                                .mapToObj(c -> Input.of((char) c).orElseThrow())
                                .toList())
                .play();
    }

    private static World after(World start, Input first, int ticks) {
        World world = start.step(first);
        for (int tick = 1; tick < ticks; tick++) {
            world = world.step(Input.NONE);
        }
        return world;
    }

    private static String drawn(World world) {
        char[][] rows = new char[world.level().height()][world.level().width()];
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length; column++) {
                rows[row][column] = world.tile(column, row);
            }
        }
        world.eagles()
                .forEach(eagle -> rows[eagle.flier().row()][eagle.flier().column()] =
                        eagle.kind().letter());
        rows[world.bird().row()][world.bird().column()] = 'B';
        return Arrays.stream(rows).map(String::new).collect(joining("\n"));
    }

    @Test
    void everySeedWins() {
        assertThat(drawn(fly("#B...#", "RR"))).isEqualTo("#  B.#");
        assertThat(fly("#B...#", "RRR").result()).hasToString("won 3 30 0 15");
    }

    @Test
    void anEagleTakesEverySeedAndTheGame() {
        Result result = fly("#B..  E.#", "RRRRRR").result();
        assertThat(List.of(result.outcome(), result.seeds(), result.score())).containsExactly(Outcome.LOST, 0, 20);
    }

    /** The eagle flies out to the last seed, and is on it when the bird arrives. */
    @ParameterizedTest
    @CsvSource({"'#B  .  E#', LOST, 0", "'#Bo .E#', WON, 1"})
    void aTouchOnTheLastSeedLosesUnlessPowered(String row, Outcome outcome, int bonuses) {
        World world = IntStream.rangeClosed(0, 120)
                .mapToObj(speed -> fly("eagle-speed: " + speed + "\n" + row, "RRR"))
                .filter(each ->
                        each.seedsLeft() == 0 && each.eagles().get(0).flier().touches(each.bird()))
                .findFirst()
                .orElseThrow();
        assertThat(world.events()).contains(Event.SEED);
        assertThat(world.result().outcome()).isEqualTo(outcome);
        assertThat(world.result().bonuses()).isEqualTo(bonuses);
    }

    @Test
    void aMirroredLevelEndsAlike() {
        for (int speed = 0; speed <= 120; speed++) {
            String header = "eagle-speed: " + speed + "\n";
            assertThat(fly(header + "E . B", "LL").result())
                    .isEqualTo(fly(header + "B . E", "RR").result());
        }
    }

    @Test
    void noSpeedLetsThemPassThroughEachOther() {
        for (int speed : List.of(2, 3, 5, 6, 10)) {
            for (int gap = 0; gap < 8; gap++) {
                String level = "speed: " + speed + "\neagle-speed: 120\n#B" + " ".repeat(gap) + "E .#";
                assertThat(fly(level, "R".repeat(12)).result().outcome())
                        .as(level)
                        .isEqualTo(Outcome.LOST);
            }
        }
    }

    @Test
    void eachEaglePaysOnceForEachPowerUpAndFurtherOnesPayMore() {
        String level = "eagle-speed: 0\n#BoEE o.#";
        assertThat(fly(level, "RRRLLRR").result().score()).isEqualTo(50 + 200 + 400);
        assertThat(fly(level, "RRRRRLL").result().score()).isEqualTo(50 + 200 + 400 + 50 + 200);
    }

    @Test
    void thePowerUpWarnsBeforeItEnds() {
        World world = fly("power-seconds: 5\n#.Bo#", "R");
        List<Event> events = new ArrayList<>();
        while (world.isPowered()) {
            world = world.step(Input.NONE);
            events.addAll(world.events());
            assertThat(world.isPowerFading()).isEqualTo(events.equals(List.of(Event.POWER_WARNING)));
        }
        assertThat(events).containsExactly(Event.POWER_WARNING, Event.POWER_ENDED);
    }

    @Test
    void aTurnPressedSlightlyEarlyIsRememberedAndOneFarTooEarlyIsNot() {
        World start = World.start(Level.read("#### ##\n#B    #\n#.#####"), 0);
        assertThat(drawn(after(after(start, Input.RIGHT, 13), Input.UP, 30))).isEqualTo("####B##\n#     #\n#.#####");
        assertThat(drawn(after(after(start, Input.RIGHT, 2), Input.UP, 30))).isEqualTo("#### ##\n#    B#\n#.#####");
    }

    /** The bird sets off to the right, far above the eagle. The nearest seed is to the left. */
    @ParameterizedTest
    @CsvSource({"E, UP", "A, RIGHT", "G, LEFT"})
    void eachCharacterHasItsOwnGoal(char letter, Input way) {
        String level = """
        speed: 2
        eagle-speed: 120
        circle-seconds: 0
        #      B    #
        # ######### #
        # ######### #
        # #### #### #
        #.          #
        ###### ######
        ######?######""";
        World world = after(World.start(Level.read(level.replace('?', letter)), 0), Input.RIGHT, 28);
        assertThat(world.eagles().get(0).flier().heading()).isEqualTo(way);
    }

    @Test
    void spellsOfCirclingAndHuntingTakeTurns() {
        World start = World.start(Level.read("circle-seconds: 1\nhunt-seconds: 2\n#B.#E#"), 0);
        assertThat(Stream.of(29, 30, 89, 90)
                        .map(ticks -> after(start, Input.NONE, ticks).areEaglesHunting()))
                .containsExactly(false, true, true, false);
    }
}
