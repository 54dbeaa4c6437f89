package alley.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import alley.app.Alley;
import alley.app.Run;
import alley.app.arcade.Arcade;
import alley.app.formats.Formats;
import alley.bowling.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What release 1.0.0 wrote, which every later one must read. If a test fails, mend the code and leave the files. */
class ReleasedDataTest {
    private static final Path RELEASED = Path.of("src/test/resources/released/1.0.0");

    @TempDir
    Path data;

    @BeforeEach
    void copyTheDatabase() throws IOException {
        Files.copy(RELEASED.resolve("alley.db"), data.resolve("alley.db"));
    }

    private Run run(String stdin, Object... args) {
        Run run = Run.of(
                stdin, Stream.concat(Stream.of(args), Stream.of("--data", data)).toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return run;
    }

    private List<JsonNode> games(String bowler) {
        return run("", "games", bowler, "--format", "json").json();
    }

    private static String fields(JsonNode node, String... names) {
        return String.join(
                " ", Stream.of(names).map(name -> node.get(name).asString()).toList());
    }

    @Test
    void aFinishedMatchKeepsItsCorrectionAndItsSubstitute() {
        try (Alley alley = Alley.open(DataFolder.of(data), Formats.MODULES)) {
            alley.store().verify();
            Match match = alley.boards().past(0, 10).stream()
                    .map(sheet -> sheet.match())
                    .filter(each -> each.up().isEmpty())
                    .findFirst()
                    .orElseThrow();
            assertThat(match.player(0).handicap()).isEqualTo(20);
        }
        assertThat(games("Kim")).map(game -> fields(game, "total")).containsExactly("290");
        assertThat(games("Park")).isEqualTo(games("영희")).singleElement().satisfies(shared -> {
            assertThat(fields(shared, "total")).isEqualTo("300");
            assertThat(shared.get("thrownBy").toString()).contains("영희", "Park");
        });
    }

    @Test
    void anUnfinishedMatchGoesOn() {
        assertThat(run("/\nquit\n", "play", "--resume").out()).containsPattern("Lee .* X .* S8\\|/");
    }

    @Test
    void importedGamesAreThereAndCanBeTakenBack() {
        assertThat(games("철수"))
                .map(game -> fields(game, "date", "place", "total"))
                .containsExactly("2024-03-07 한빛 볼링장 167", "2024-03-14 한빛 볼링장 187");
        assertThat(run("", "games", "철수").out()).contains("X 7/ 9- X -8 8/ F6 X X X81");
        run("", "import", "--undo", 1);
        assertThat(run("", "games").out()).contains("Kim").doesNotContain("철수");
    }

    @Test
    void theLeagueHasItsWeek() {
        JsonNode standings = run("", "league", "standings", "Monday", "--format", "json")
                .json()
                .get(0);
        assertThat(standings.get("teams"))
                .map(team -> fields(team, "team", "points", "scratchPins", "totalPins"))
                .containsExactly("Red 3 316 442", "Blue 2 360 432");
    }

    @Test
    void theHighScoreHasItsReplay() {
        try (Alley alley = Alley.open(DataFolder.of(data), Formats.MODULES)) {
            Arcade arcade = alley.arcade();
            assertThat(arcade.highScores(3)).containsExactly(new Arcade.Win(1, 3, "Kim", 1020, 561));
            assertThat(arcade.recording(1).replay().recorded().score()).isEqualTo(1020);
        }
    }

    @Test
    void replaysGiveTheirResults() {
        assertThat(Stream.of("level-3.replay", "level-12.replay"))
                .map(file -> Run.of("", "wings", "replay", RELEASED.resolve(file), "--format", "json")
                        .json()
                        .get(0))
                .map(result -> fields(result, "outcome", "seeds", "score", "bonuses", "ticks"))
                .containsExactly("won 67 1020 1 561", "won 175 1950 0 1899");
    }
}
