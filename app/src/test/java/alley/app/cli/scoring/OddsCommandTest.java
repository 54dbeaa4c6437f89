package alley.app.cli.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import alley.app.Run;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class OddsCommandTest {
    @TempDir
    Path folder;

    @Test
    void aDecidedMatchIsCertain() {
        assertThat(Run.of("", "odds", "X ".repeat(9), "-- ".repeat(9), "--format", "json")
                        .json())
                .extracting(line -> line.get("win").asDouble())
                .containsExactly(1.0, 0.0);
    }

    @Test
    void handicapsAndBareTotalsCountAndNoFolderIsMade() {
        Path data = folder.resolve("none");
        assertThat(Run.of("", "odds", "Kim+20: " + "9- ".repeat(10), "Lee 110", "--data", data)
                        .out()
                        .lines())
                .containsExactly(
                        "Kim: win 0%, tie 100%, finished with 110", "Lee: win 0%, tie 100%, finished with 110");
        assertThat(data).doesNotExist();
    }

    @Test
    void aNameBringsInTheStoredGames() {
        Run.of("X\n".repeat(12), "play", "Kim", "--data", folder);
        List<JsonNode> lines = Run.of("", "odds", "kim:", "Lee:", "--data", folder, "--format", "json")
                .json();
        assertThat(lines).extracting(line -> line.get("recordBalls").asInt()).containsExactly(12, 0);
        assertThat(lines.get(0).get("win").asDouble()).isGreaterThan(0.6);
        assertThat(lines.get(0).get("win").asDouble()
                        + lines.get(1).get("win").asDouble()
                        + lines.get(0).get("tie").asDouble())
                .isCloseTo(1, within(1e-9));
    }

    @Test
    void allGamesAreCountedByScore() {
        assertThat(Run.of("", "odds", "--all-games", "--format", "csv").out().lines())
                .hasSize(302)
                .startsWith("score,games", "0,1")
                .contains("77,172542309343731946");
    }

    @Test
    void mistakesAreNamed() {
        Run refused = Run.of("", "odds", "X", "X 56");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).startsWith("Game 2: Frame 2:");
        assertThat(Run.of("", "odds").status()).isEqualTo(2);
        assertThat(Run.of("", "odds", "X", "--all-games").status()).isEqualTo(2);
        assertThat(Run.of("", "odds", "X", "--format", "csv").status()).isEqualTo(2);
    }

    @Test
    void playSaysWhatIsNeeded() {
        assertThat(Run.of("0\n".repeat(38), "play", "Lee+16", "Kim", "--data", folder)
                        .out())
                .contains("# Kim needs a spare and 7 to win.");
    }
}
