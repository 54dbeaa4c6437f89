package alley.app.store;

import static alley.app.store.ReleasedLeaguesTest.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import alley.app.Run;
import alley.app.web.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What release 1.1.0 stored and exported, beside what it printed of that. If a test fails, mend the code and leave the files. */
class Release110Test {
    private static final Path RELEASED = Path.of("src/test/resources/released/1.1.0");

    @TempDir
    Path data;

    private Run run(Object... args) {
        Run run = Run.of(
                "", Stream.concat(Stream.of(args), Stream.of("--data", data)).toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return run;
    }

    private void copyTheDatabase() throws IOException {
        Files.copy(RELEASED.resolve("alley.db"), data.resolve("alley.db"));
    }

    private static List<JsonNode> printed(String file) throws IOException {
        return new Run(0, Files.readString(RELEASED.resolve("printed").resolve(file)), "").json();
    }

    private void assertSameStandings(String name, String file) throws IOException {
        for (JsonNode week : printed(file)) {
            assertHas(
                    run("league", "standings", name, "--week", week.get("week"), "--format", "json")
                            .json()
                            .get(0),
                    week);
        }
    }

    @Test
    void itsCompetitionsHaveTheSameResultsDrawsAndAccounts() throws IOException {
        copyTheDatabase();
        assertSameStandings("Tuesday", "league.jsonl");
        assertSameStandings("한빛", "club.jsonl");
        assertHas(
                run("tournament", "results", "Open", "--format", "json").json().get(0),
                printed("tournament.jsonl").get(0));
        try (TestServer server = new TestServer(data)) {
            for (int id = 1; id <= 4; id++) {
                assertThat(server.call("GET", "/desk/leagues/" + id + "/money/table?week=3&of=accounts&format=csv", "")
                                .body())
                        .isEqualTo(Files.readString(RELEASED.resolve("printed/accounts-" + id + ".csv")));
            }
        }
    }

    @Test
    void itsGamesAreTheSameButThatNoNameShowsAMembersNumber() throws IOException {
        copyTheDatabase();
        List<JsonNode> then = new Run(
                        0,
                        Files.readString(RELEASED.resolve("printed/games.jsonl"))
                                .replace("(8765-4321)", "(B)"),
                        "")
                .json();
        List<JsonNode> now = run("games", "--format", "json").json();
        assertThat(now).hasSameSizeAs(then);
        IntStream.range(0, then.size()).forEach(at -> assertHas(now.get(at), then.get(at)));

        Path sheet = Files.writeString(
                data.resolve("sheet.csv"), "name,member number,date,score\nKim Lee,8765-4321,2026-01-12,170\n");
        run("import", sheet);
        assertThat(run("games", "Kim Lee (8765-4321)", "--format", "json").json())
                .map(game -> game.get("name").asString())
                .containsExactly("Kim Lee (B)", "Kim Lee (B)");
    }

    @Test
    void onlyItsPublishedWeeksAreOpenToEveryone() throws IOException {
        copyTheDatabase();
        try (TestServer server = new TestServer(data)) {
            assertThat(server.json("GET", "/api/v1/games?name=Bea", "", "Authorization", "None")
                            .get("count")
                            .asInt())
                    .isEqualTo(3);
            assertThat(server.json("GET", "/api/v1/games?name=Eve", "", "Authorization", "None")
                            .get("count")
                            .asInt())
                    .isEqualTo(3);
            assertThat(server.json("GET", "/api/v1/games?name=Bea", "")
                            .get("count")
                            .asInt())
                    .isEqualTo(6);
        }
    }

    @Test
    void itsCompetitionFilesGiveTheSameResults() throws IOException {
        importFiles("league", "Tuesday", "league", "roster.csv");
        importFiles("league", "한빛", "club", "roster.csv");
        importFiles("tournament", "Open", "tournament", "bowlers.csv");
        assertSameStandings("Tuesday", "league.jsonl");
        assertSameStandings("한빛", "club.jsonl");
        assertHas(
                run("tournament", "results", "Open", "--format", "json")
                        .json()
                        .get(0)
                        .get("standings"),
                printed("tournament.jsonl").get(0).get("standings"));
    }

    private void importFiles(String command, String name, String folder, String roster) {
        Path files = RELEASED.resolve("exported").resolve(folder);
        run(
                command,
                "import",
                name,
                "--settings",
                files.resolve("settings.toml"),
                "--roster",
                files.resolve(roster),
                "--scores",
                files.resolve("scores.csv"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "json", "xlsx"})
    void itsExportsOfGamesImportWhole(String ending) throws IOException {
        run("import", RELEASED.resolve("exported/games." + ending));
        Function<JsonNode, String> facts = game -> Stream.of("uid", "name", "date", "total", "frames", "note")
                .map(game::get)
                .toList()
                .toString();
        assertThat(run("games", "--format", "json").json())
                .map(facts)
                .containsExactlyInAnyOrderElementsOf(
                        printed("games.jsonl").stream().map(facts).toList());
    }

    @Test
    void itsPhoneAppsCopyImports() {
        run("import", RELEASED.resolve("phone/copy.json"));
        assertThat(run("games", "김민수", "--format", "json").json())
                .map(game -> game.get("total").asInt())
                .containsExactly(258, 150);
    }
}
