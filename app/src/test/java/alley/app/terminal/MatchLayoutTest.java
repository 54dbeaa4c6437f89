package alley.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import alley.app.Run;
import alley.app.text.Language;
import alley.app.text.TextWidth;
import alley.bowling.Match;
import alley.bowling.series.Series;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MatchLayoutTest {
    @ParameterizedTest
    @EnumSource(Language.class)
    void whoeverIsUpStaysInViewAt80By24(Language language) {
        Match match = Match.start(
                IntStream.rangeClosed(1, 12).mapToObj(i -> i + "번 아주아주 긴 이름").toArray(String[]::new));
        for (int up = 1; up <= 12; up++, match = match.roll(10)) {
            for (Screen.Notice notice :
                    List.of(Screen.Notice.NONE, new Screen.Notice(Screen.Tone.PLAIN, language.text("play.orders")))) {
                List<String> lines =
                        new MatchLayout(80, 24, TerminalColours.PLAIN, language).draw(Series.of(match), notice);
                String marked = "|>" + up + "번";
                assertThat(lines)
                        .hasSizeLessThanOrEqualTo(22)
                        .anyMatch(line -> line.startsWith(marked))
                        .allMatch(line -> TextWidth.width(line) < 80);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void theScoreSoFarCountsFramesThatWaitForABonus(Language language) {
        Match match = Match.start("Kim", "Lee").roll(10).roll(7).roll(3).roll(10);
        List<String> lines =
                new MatchLayout(80, 24, TerminalColours.PLAIN, language).draw(Series.of(match), Screen.Notice.NONE);

        assertThat(lines.get(2)).startsWith("| " + language.text("play.score", 30));
        assertThat(lines.get(4)).startsWith("| " + language.text("play.score", 10));
        Run pasted = Run.of(String.join("\n", lines.subList(0, 5)), "score", "--format", "totals");
        assertThat(pasted.out().lines()).as(pasted.err()).containsExactly("30", "10");
    }
}
