package alley.bowling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class OwnRulesTest {
    private final Match match =
            Match.start(Rules.TENPIN, List.of(Player.of("Sam").withRules(Rules.NO_TAP_9), Player.of("Mum")));

    @Test
    void ownRulesLastThroughAMendedNameAndIntoTheNextGame() {
        Match renamed = match.roll(9).roll(9).rename(0, Bowler.named("Sam"), Bowler.named("Sami"));

        assertThat(renamed.players()).extracting(line -> line.game().toString()).containsExactly("X", "9");
        assertThat(Match.start(Rules.TENPIN, renamed.lineUp()).players())
                .extracting(line -> line.game().rules())
                .containsExactly(Rules.NO_TAP_9, Rules.TENPIN);
    }

    @Test
    void rulesChangeInMidGameOnlyIfNoFrameWouldReadOtherwise() {
        Match bowled = match.roll(9).roll(8).roll(2);
        assertThat(bowled.ownRules(1, Rules.BUMPERS).player(1).game().rules()).isEqualTo(Rules.BUMPERS);
        assertThat(bowled.ownRules(1, Rules.NO_TAP_9).player(1).game()).hasToString("8/");
        assertThat(bowled.ownRules(1, Rules.BUMPERS)
                        .ownRules(1, Rules.TENPIN)
                        .player(1)
                        .ownRules())
                .isEmpty();

        assertThatThrownBy(() -> bowled.ownRules(1, Rules.NO_TAP_8))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("Mum");
        // Sam's strike may have been nine pins, and must not reach a ten-pin average.
        assertThatThrownBy(() -> bowled.ownRules(0, Rules.TENPIN)).isInstanceOf(Refusal.class);
    }
}
