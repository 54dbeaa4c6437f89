package alley.app.cli.lanes;

import static org.assertj.core.api.Assertions.assertThat;

import alley.app.Run;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayCommandTest {
    @TempDir
    Path data;

    private Run play(String entries, Object... args) {
        return Run.of(
                entries.replace(";", "\n"),
                Stream.concat(Stream.of("play", "--data", data), Stream.of(args))
                        .toArray());
    }

    private static String lastBoard(Run run) {
        return run.out().substring(run.out().lastIndexOf("| NAME"));
    }

    @Test
    void afterAGameALineUpChangeIsForTheNext() {
        Run run = play("9;0;8;0;".repeat(10) + "remove Kim;add Park+5;y;" + "9;0;".repeat(20), "Kim", "Lee");

        assertThat(run.err()).contains("The next game: Lee, Park.");
        assertThat(run.out()).containsOnlyOnce("Kim wins with 90.").doesNotContain("Lee wins with 80");
        assertThat(lastBoard(run))
                .contains(
                        "Series of 2 games: Lee 170, Park 95", "Park wins with 95.", "Lee takes the series with 170.");
    }

    @Test
    void asksForNamesAndExplainsAnImpossibleBall() {
        Run run = play("Al;이영희;;7;4;/;7-10;1;-");
        assertThat(run.err()).contains("only 3 pins are standing");
        assertThat(lastBoard(run)).contains("| Al         | 7|/ |  -| |", "| 이영희     | S8|1|");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void undoesAndCorrectsInEitherLanguage() {
        Run run = play("X;X;3;취소;correct al b 1 9/;4;redo", "Al B", "Al");
        assertThat(lastBoard(run)).contains("| Al B       | 9|/ |  4  |", "| Al         |  X  |");
        assertThat(run.err()).contains("nothing to redo");
    }

    @Test
    void aCorrectionKeepsTheLeaveBeforeTheMistake() {
        assertThat(lastBoard(play("7-10;1;correct 1 8/", "Al"))).contains("S8|/");
    }

    @Test
    void resumesAtTheVeryBallAndCanStillUndo() {
        assertThat(play("", "--resume").err()).contains("no unfinished match");
        play("X;7;2;1;undo", "Al", "Bo", "--rules", "duckpin");
        assertThat(lastBoard(play("1;undo;undo;redo", "--resume")))
                .contains("| Al         |  X  |     |", "| Bo         |  72 |");
    }

    @Test
    void theSeriesTotalFollowsARenamedLine() {
        assertThat(lastBoard(play("X;".repeat(12) + "y;X;rename Al Ann", "Al"))).contains("Series of 2 games: Ann 310");
    }

    @Test
    void theLineUpChangesAtThePrompt() {
        Run run = play("X;add Cy+10;skip;9;sub Cy Di;-;rename Al Ann;remove Bo;handicap Ann 5", "Al", "Bo");
        assertThat(lastBoard(run))
                .contains("| Ann        |  X  |", "| +5 = 15 ", "| Di         | 9|- |", "| +10 = 19 ");
        assertThat(run.status()).isZero();
    }

    @Test
    void namesTheWinnerAndKeepsSeriesTotals() {
        String game = "9;-;8;-;".repeat(10);
        Run run = play(game + "y;" + game + "n", "Red:Al", "Blue:Bo/Cy");
        assertThat(lastBoard(run))
                .contains(
                        "Blue: 80 (lead-off Bo, anchorman Cy)",
                        "Series of 2 games: Red 180, Blue 160",
                        "Red wins with 90.");
    }
}
