package alley.bowling.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import alley.bowling.notation.Marks;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TallyTest {
    private static BallTally of(String marks) {
        BallTally tally = new BallTally(ball -> true);
        tally.add(Marks.read(marks));
        return tally;
    }

    @ParameterizedTest
    @CsvSource({
        "X7/, 1, 2, 1, 1, 0",
        "9/7, 0, 2, 1, 1, 0",
        "XXX, 3, 3, 0, 0, 0",
        "XX7, 2, 3, 0, 0, 0",
        "X72, 1, 2, 0, 1, 0",
        "X-/, 1, 2, 1, 1, 0",
        "F/X, 1, 2, 1, 1, 0",
        "81, 0, 1, 0, 1, 1"
    })
    void theTenthIsCountedByRacks(
            String tenth, int strikes, int strikeChances, int spares, int spareChances, int opens) {
        BallTally tally = of("X ".repeat(9) + tenth);
        assertThat(tally.strikes()).isEqualTo(new Rate(9 + strikes, 9 + strikeChances));
        assertThat(tally.spares()).isEqualTo(new Rate(spares, spareChances));
        assertThat(tally.opens()).isEqualTo(new Rate(opens, 10));
    }

    @Test
    void aMissCostsWhatScoringTheGameAgainGains() {
        // The 10 pin: 1 more for the strike before it, 1 for itself, and the next ball's 8.
        // The 7-10: 1 for the pin, and a fill ball, taken as the mean first ball of 9.5.
        List<BallTally.LeaveToPractise> practice =
                of("X 9{10}- 8/ X X X X X X 8{7-10}1").practice();
        assertThat(practice)
                .extracting(each -> each.leave().id(), BallTally.LeaveToPractise::cost)
                .containsExactly(tuple("7-10", 11.5), tuple("10", 10.0), tuple("n2", 0.0));
    }

    @Test
    void aSeriesIsThreeGamesOfOneBowlersNight() {
        ScoreTally tally = new ScoreTally();
        int id = 0;
        for (String game : List.of("1 Kim 200", "1 Kim 210", "2 Kim 220", "2 Lee 300", "2 Kim 100", "2 Kim 110")) {
            tally.add(
                    game.substring(2, 5),
                    new ScoreTally.DatedScore(
                            ++id, LocalDate.of(2024, 3, game.charAt(0) - '0'), Integer.parseInt(game.substring(6))),
                    0,
                    null);
        }
        assertThat(ScoreTally.sum(tally.highSeries())).isEqualTo(430);
        assertThat(tally.byNumber())
                .containsExactly(
                        Map.entry(1, new Rate(720, 3)), Map.entry(2, new Rate(310, 2)), Map.entry(3, new Rate(110, 1)));
    }
}
