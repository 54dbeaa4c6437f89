package alley.bowling;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alley.bowling.notation.Marks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
    private static String totals(Game game) {
        return game.frames().stream()
                .map(frame -> frame.total().isPresent() ? "" + frame.total().getAsInt() : "?")
                .collect(joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            tenpin;        X X X 72 (8)/ F9 X 7/ 9- XX8;   30 57 76 85 95 104 124 143 152 180; 180; 180
            tenpin;        X 7/ X;                         20 40 ?;       50; 280
            tenpin;        X X 5;                          25 ? ?;        45; 275
            tenpin;        F/ 3-;                          13 16;         16; 256
            no-tap-9;      10 9 8 2 1 0;                   28 48 59 60;   60; 240
            no-tap-9;      0 9 1 1;                        9 11;          11; 251
            no-tap-8;      8 8 8 8 8 8 8 8 8 8 8 8;        30 60 90 120 150 180 210 240 270 300; 300; 300
            current-frame; X 7/ 9- F/;                     30 47 56 66;   66; 246
            current-frame; X X X X X X X X X 9/;           30 60 90 120 150 180 210 240 270 289; 289; 289
            duckpin;       X 721 8/ 333;                   19 29 42 51;   51; 231
            candlepin;     - - - - - - - - - X72;          0 0 0 0 0 0 0 0 0 19; 19; 19
            candlepin;     - - - - - - - - - 721;          0 0 0 0 0 0 0 0 0 10; 10; 10
            """)
    void scores(String rules, String marks, String running, int total, int max) {
        Game game = Marks.read(Rules.named(rules), marks);
        assertThat(totals(game)).isEqualTo(running);
        assertThat(game.total()).isEqualTo(total);
        assertThat(game.max()).isEqualTo(max);
    }

    @Test
    void exactly459LeavesAreSplits() {
        long splits = IntStream.range(1, 1024)
                .mapToObj(bits -> Pins.of(IntStream.rangeClosed(1, 10)
                        .filter(pin -> (bits >> (pin - 1)) % 2 == 1)
                        .toArray()))
                .filter(Pins::isSplit)
                .count();
        assertThat(splits).isEqualTo(459);
        assertThat(List.of(Pins.of(7, 9), Pins.of(3, 10), Pins.of(5, 6))).allMatch(Pins::isSplit);
        assertThat(List.of(Pins.of(2, 8), Pins.of(1, 7, 10), Pins.of(10))).noneMatch(Pins::isSplit);
    }

    @Test
    void aLeaveGivesTheCountAndLimitsTheNextLeave() {
        Game game = Game.start().roll(Ball.leaving(Pins.of(7, 10)));
        assertThat(game.balls().get(0).isSplit()).isTrue();
        assertThat(game.legalCounts()).containsExactly(0, 1, 2);
        assertThat(game.roll(Ball.leaving(Pins.of(10)))).hasToString("81");
        assertThatThrownBy(() -> game.roll(Ball.leaving(Pins.of(5)))).hasMessageContaining("only 7-10 were standing");
        assertThat(Game.start().roll(Ball.foul()).rack()).contains(Pins.ALL);
        assertThat(Game.start().roll(3).rack()).isEmpty();
    }

    @Test
    void aRefusalCarriesItsFacts() {
        assertThatThrownBy(() -> Game.start().roll(7).roll(4)).isInstanceOfSatisfying(Refusal.class, refusal -> {
            assertThat(refusal.code().id()).isEqualTo("too-many-pins");
            assertThat(refusal.facts()).isEqualTo(Map.of("frame", "1", "pins", "4", "standing", "3"));
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            X X X X X X X X X XXX; 2 double, 3 turkey, 4 four-bagger, 5 five-bagger, 6 six-bagger, 7 seven-in-a-row, \
            8 eight-consecutive, 9 nine-consecutive, 9 foundation, 10 ten-consecutive, 10 eleven-consecutive, \
            10 perfect-game, 10 batter-out, 10 clean-game
            9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ X12; 10 clean-game
            9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9- X9/; ''
            9- 9- 9- 9- 9- 9- 9- 9- 9- XXX; 10 double, 10 turkey, 10 batter-out
            X -/ X; ''
            """)
    void callouts(String marks, String expected) {
        assertThat(Marks.read(marks).frames().stream()
                        .flatMap(frame -> frame.callouts().stream().map(callout -> frame.number() + " " + callout.id()))
                        .collect(joining(", ")))
                .isEqualTo(expected);
    }

    @Test
    void aCorrectionMustFillItsFrame() {
        Game game = Marks.read("X 72 9");
        assertThatThrownBy(() -> game.correct(1, List.of(Ball.of(7))))
                .hasMessage("Frame 1: this frame needs another ball");
        assertThatThrownBy(() -> game.correct(2, List.of(Ball.of(10), Ball.of(1))))
                .hasMessageContaining("too many");
        assertThatThrownBy(() -> game.correct(4, List.of(Ball.of(10)))).hasMessageContaining("not been bowled");
        assertThat(game.correct(3, List.of(Ball.of(8)))).hasToString("X 72 8");
    }

    @Property(seed = "1")
    void theMaximumNeverRisesAndFramesAddUpToTheTotal(@ForAll long seed) {
        Game whole = RandomGames.any(new Random(seed));
        Game game = Game.start(whole.rules());
        for (Ball ball : whole.balls()) {
            Game next = game.roll(ball);
            assertThat(next.max()).isBetween(next.total(), game.max());
            assertThat(next.frames().stream().mapToInt(Frame::score).sum()).isEqualTo(next.total());
            game = next;
        }
    }

    @Property(seed = "2")
    void aCorrectionLeavesEveryOtherFrameAlone(@ForAll long seed) {
        Random random = new Random(seed);
        Game game = RandomGames.any(random);
        int frame = 1 + random.nextInt(game.frames().size());
        Game other = game.before(frame);
        while (!other.isComplete() && other.frameNumber() == frame) {
            other = other.roll(RandomGames.ball(other, random));
        }
        List<List<Ball>> expected =
                new ArrayList<>(game.frames().stream().map(Frame::balls).toList());
        List<Ball> old = expected.set(frame - 1, other.frames().get(frame - 1).balls());

        Game corrected = game.correct(frame, expected.get(frame - 1));

        assertThat(corrected.frames().stream().map(Frame::balls)).isEqualTo(expected);
        assertThat(corrected.correct(frame, old)).isEqualTo(game);
    }
}
