package alley.bowling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import alley.bowling.notation.Marks;
import alley.bowling.notation.ScoreLine;
import alley.bowling.stats.BallTally;
import alley.bowling.stats.Rate;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FivePinTest {
    private static Game read(String marks) {
        return Marks.read(Rules.FIVE_PIN, marks);
    }

    private static List<Integer> totals(Game game) {
        return game.frames().stream().map(frame -> frame.total().orElse(-1)).toList();
    }

    @Test
    void lettersValuesAndBonusesAddUp() {
        Game game = read("HP,3,2 l, / X 15 C/O,-,5 HS,/ A,2,0 5,5,5 R,-,- X X 11");
        assertThat(game).hasToString("H,3,2 L,/ X X C,-,5 S,/ A,2,- 5,5,5 R,-,- X,X,A");
        assertThat(totals(game)).containsExactly(10, 40, 80, 105, 120, 146, 159, 174, 187, 228);
        assertThat(read("X ".repeat(12)).total())
                .isEqualTo(Rules.FIVE_PIN.perfectScore())
                .isEqualTo(450);
    }

    @Test
    void aFoulKeepsItsPinsAndCostsFifteenOnceButNoTotalIsBelowZero() {
        assertThat(totals(read("X XF 5,5,- 5,5,-"))).containsExactly(35, 45, 55, 65);
        Game owing = read("2F,-,- F,-,3");
        assertThat(List.of(totals(owing), owing.total(), owing.max())).containsExactly(List.of(0, 0), 0, 335);
        assertThat(read("2F,-,- F,-,3 X X 5,-,-").total()).isEqualTo(35);
        assertThat(read("XF " + "X ".repeat(11)).latestCallouts()).doesNotContain(Callout.PERFECT_GAME);
        assertThat(Game.start().roll(Ball.of(7).fouled()).balls()).containsExactly(Ball.foul());
    }

    @Test
    void aValueThatFitsSeveralRacksKeepsThemAll() {
        assertThat(read("5").rack()).isEmpty();
        assertThat(read("5").legalCounts()).containsExactly(0, 2, 3, 4, 5, 6, 7, 8, 10);
        assertThat(read("H").legalCounts()).containsExactly(0, 2, 3, 4, 5, 6, 7, 8, 10);
        assertThat(read("5,4").rack()).contains(Pins.of(2, 4));
        assertThat(read("11").rack()).contains(Pins.of(1, 5));
        assertThat(read("10").roll(Ball.leaving(Pins.of(3))).total()).isEqualTo(10);
        assertThatThrownBy(() -> read("C").roll(Ball.leaving(Pins.of(3)))).isInstanceOf(Refusal.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            1; NO_SUCH_VALUE
            14; NO_SUCH_VALUE
            A,3; NO_SUCH_VALUE
            5,H; FIRST_BALL_ONLY
            5,X; NOT_A_STRIKE
            5,5,/; NOT_A_SPARE
            5,5 X; FRAME_UNFINISHED
            X,5; FRAME_TOO_LONG
            Kim X; UNKNOWN_MARK
            Kim: 255; UNKNOWN_MARK
            {7}; NO_SUCH_PIN
            H{1-2-3}; LEAVE_DISAGREES
            X 5,5,- = 30; WRONG_TOTAL
            Kim: = 451; IMPOSSIBLE_TOTAL
            """)
    void whatCannotBeIsRefused(String line, Refusal.Code code) {
        assertThatThrownBy(() -> ScoreLine.read(Rules.FIVE_PIN, line))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(code));
    }

    @Test
    void aLineHasANameByItsColonAndATotalByItsSign() {
        ScoreLine line = ScoreLine.read(Rules.FIVE_PIN, "2025-01-17 Al: L,/ 5,5,- = 30");
        assertThat(List.of(line.date(), line.name())).containsExactly(Optional.of("2025-01-17"), Optional.of("Al"));
        assertThat(ScoreLine.read(Rules.FIVE_PIN, "Al: = 401").total()).isEqualTo(401);
        assertThat(Marks.readFrame(Game.start(Rules.FIVE_PIN), "1032"))
                .extracting(Ball::pins)
                .containsExactly(10, 3, 2);
    }

    @Test
    void leavesAreCountedByTheirLetters() {
        BallTally tally = new BallTally(ball -> true);
        tally.add(read("S,/ {1-2-5},2,- H,5,5 " + "X ".repeat(9)));
        assertThat(tally.spares()).isEqualTo(new Rate(1, 3));
        assertThat(tally.practice())
                .extracting(each -> each.leave().id(), BallTally.LeaveToPractise::rate)
                .containsExactlyInAnyOrder(tuple("S", new Rate(1, 2)), tuple("H", new Rate(0, 1)));
    }
}
