package alley.bowling.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import alley.bowling.Game;
import alley.bowling.Rules;
import alley.bowling.notation.ScoreLine;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MarkTableTest {
    private static final String SLIPS = "0123456789-FXx/ ,";

    /** Real games, spelt in several ways, and the same with a slip in them. */
    @Test
    void whateverTheTableTakesTheFullReaderScoresAlike() {
        Random random = new Random(7);
        for (Rules rules :
                Rules.all().stream().filter(each -> !each.hasLetterMarks()).toList()) {
            MarkTable table = new MarkTable(rules);
            int taken = 0;
            for (int run = 0; run < 4_000; run++) {
                Game game = Game.start(rules);
                int style = random.nextInt(4);
                while (!game.isComplete()) {
                    game = game.roll(
                            style == 0
                                    ? random.nextInt(2) * Math.min(game.standing(), 1 + 8 * random.nextInt(2))
                                    : style == 1 && random.nextBoolean()
                                            ? game.standing()
                                            : random.nextInt(game.standing() + 1));
                }
                StringBuilder line = new StringBuilder(game.toString()
                        .replace(" ", List.of(" ", ", ", "", ",").get(run % 4))
                        .replace('-', run % 3 == 0 ? '0' : '-'));
                for (int slips = random.nextInt(3); slips > 0; slips--) {
                    int at = random.nextInt(line.length());
                    line.replace(
                            at, at + random.nextInt(2), String.valueOf(SLIPS.charAt(random.nextInt(SLIPS.length()))));
                }
                int total = table.total(line.toString().toCharArray(), 0, line.length());
                if (total != MarkTable.NOT_PLAIN) {
                    taken++;
                    Game read = ScoreLine.read(rules, line.toString()).game().orElseThrow();
                    assertThat(List.of(read.total(), read.isComplete()))
                            .as("%s %s", rules, line)
                            .containsExactly(total, true);
                }
            }
            assertThat(taken).isGreaterThan(1_000);
        }
    }
}
