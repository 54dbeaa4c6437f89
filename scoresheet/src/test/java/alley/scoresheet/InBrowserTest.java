package alley.scoresheet;

import static org.assertj.core.api.Assertions.assertThat;

import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.Refusal;
import alley.bowling.series.MatchChange;
import alley.bowling.series.Series;
import alley.scoresheet.html.SharedTemplates;
import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.output.StringOutput;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.teavm.diagnostics.Problem;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;

class InBrowserTest {
    /** Reaches everything in the module, so that TeaVM must compile all of it. */
    public static final class Everything {
        private Everything() {}

        public static void main(String[] args) {
            Translations words = new Translations(table -> Map.of());
            Match match = Match.start(args);
            Series series = Series.of(match).then(new MatchChange.Undo().applyTo(match.roll(7)), List.of());
            OwaspHtmlTemplateOutput page = new OwaspHtmlTemplateOutput(new StringOutput());
            SharedTemplates.sheet(ScoreSheetView.of(series, true, words)).writeTo(page);
            SharedTemplates.boxes(FrameView.of(Game.start(), words).get(0)).writeTo(page);
            SharedTemplates.keypad(words).writeTo(page);
            Commentary said = new Commentary(series, words);
            System.out.println(said.announcement(OptionalInt.of(0))
                    + Cheer.of(match.player(0), words).map(Cheer::title).orElse("")
                    + NextBallOptions.of(Game.start()).legal()
                    + words.explain(Refusal.of(Refusal.Code.GAME_OVER)));
        }
    }

    @Test
    void teaVmCompilesTheModule(@TempDir Path folder) throws TeaVMToolException {
        TeaVMTool compiler = new TeaVMTool();
        compiler.setMainClass(Everything.class.getName());
        compiler.setTargetDirectory(folder.toFile());
        compiler.generate();

        assertThat(compiler.getProblemProvider().getSevereProblems())
                .map((Problem problem) -> problem.getText() + Arrays.toString(problem.getParams()))
                .isEmpty();
        assertThat(folder.resolve("classes.js")).content().contains("series-result");
    }
}
