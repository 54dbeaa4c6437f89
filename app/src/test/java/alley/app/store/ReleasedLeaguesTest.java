package alley.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import alley.app.Alley;
import alley.app.Run;
import alley.app.competitions.CompetitionSnapshot;
import alley.app.formats.Formats;
import alley.app.lanes.Lanes;
import alley.app.lanes.Scoreboard;
import alley.bowling.Player;
import alley.bowling.series.MatchChange;
import alley.bowling.series.Series;
import alley.competition.cards.CardRow;
import alley.competition.cards.Cell;
import alley.competition.cards.Scorecard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The leagues that release 1.0.0 stored, beside what it printed of them. If a test fails, mend the code and leave the files. */
class ReleasedLeaguesTest {
    private static final Path RELEASED = Path.of("src/test/resources/released/1.0.0");

    @TempDir
    Path data;

    @BeforeEach
    void copyTheDatabase() throws IOException {
        Files.copy(RELEASED.resolve("leagues.db"), data.resolve("alley.db"));
    }

    private Run run(Object... args) {
        Run run = Run.of(
                "", Stream.concat(Stream.of(args), Stream.of("--data", data)).toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return run;
    }

    private static List<JsonNode> printed(String file) throws IOException {
        return new Run(0, Files.readString(RELEASED.resolve("leagues").resolve(file)), "").json();
    }

    private JsonNode standings(String name, int week) {
        return run("league", "standings", name, "--week", week, "--format", "json")
                .json()
                .get(0);
    }

    /** Later releases may add fields. */
    static void assertHas(JsonNode now, JsonNode then) {
        if (then.isObject()) {
            then.forEachEntry((field, value) -> assertHas(now.path(field), value));
        } else if (then.isArray()) {
            assertThat(now.size()).as("%s", now).isEqualTo(then.size());
            IntStream.range(0, then.size()).forEach(at -> assertHas(now.get(at), then.get(at)));
        } else {
            assertThat(now).isEqualTo(then);
        }
    }

    @Test
    void theLeagueHasTheSameStandings() throws IOException {
        for (JsonNode week : printed("league.jsonl")) {
            assertHas(standings("Tuesday", week.get("week").asInt()), week);
        }
    }

    @Test
    void theClubHasTheSameNightsButForTheMemberWhoCountedTwice() throws IOException {
        assertHas(standings("한빛", 1), printed("club.jsonl").get(0));
        assertHas(standings("한빛", 2), printed("club.jsonl").get(1));
        assertThat(standings("한빛", 3).get("night"))
                .map(rank -> rank.get("bowler").asString() + " " + rank.get("total"))
                .containsExactly("민수 381", "지훈 361");
    }

    @Test
    void everyGameKeepsItsIdButForThatMembersSecondFirstGame() throws IOException {
        List<JsonNode> then = printed("games.jsonl").stream()
                .filter(game -> !(game.get("name").asString().equals("지훈")
                        && game.get("total").asInt() == 160))
                .toList();
        List<JsonNode> now = run("games", "--format", "json").json();

        assertThat(now).hasSameSizeAs(then);
        IntStream.range(0, then.size()).forEach(at -> assertHas(now.get(at), then.get(at)));
    }

    @Test
    void aCellIsLiveWhereItEqualsItsGameAndPublishedWeeksStayPut() {
        try (Alley alley = Alley.open(DataFolder.of(data), Formats.MODULES)) {
            CompetitionSnapshot league = alley.competitions().open(1, 2);
            Scorecard red = league.results().besideLanes(2).get(0);
            assertThat(league.competition().published()).isEqualTo(2);
            assertThat(league.waiting()).isEmpty();
            assertThat(red.rows().get(0).cells())
                    .extracting(
                            Cell::isTyped,
                            cell -> cell.counted().pins(),
                            cell -> cell.lanes().pins())
                    .containsExactly(tuple(true, 123, 90), tuple(false, 80, 80));

            alley.lanes()
                    .change(
                            alley.boards()
                                    .ofSeries(red.card().series().orElseThrow(), 2)
                                    .id(),
                            Lanes.WriteGuard.NONE,
                            match -> MatchChange.Correct.of(match, 0, 1, "X"));
            assertThat(alley.competitions()
                            .open(1)
                            .results()
                            .counted(2)
                            .get(0)
                            .rows()
                            .get(0)
                            .bowled())
                    .containsExactly(123, 80);
        }
    }

    @Test
    void aMatchThatWasUnderWayGoesOnIntoItsWeek() {
        Run.of("9\n0\n".repeat(28), "play", "--resume", "--lane", 3, "--data", data);

        try (Alley alley = Alley.open(DataFolder.of(data), Formats.MODULES)) {
            Scorecard green = alley.competitions().open(1).results().counted(4).get(2);
            assertThat(green.rows()).map(CardRow::bowled).containsExactly(List.of(90), List.of(87));
        }
    }

    private static Scoreboard lastOn(Alley alley, String lane) {
        return alley.assignments().on(lane).orElseThrow();
    }

    @Test
    void oldSeriesHaveTheirLanesAndTheirLines() {
        Clock thatEvening;
        try (Alley alley = Alley.open(DataFolder.of(data), Formats.MODULES)) {
            thatEvening = Clock.fixed(alley.boards().past(0, 1).get(0).stored().started(), ZoneOffset.UTC);
        }
        try (Alley alley = Alley.open(DataFolder.of(data), Formats.MODULES, thatEvening, () -> {})) {
            Series mended = lastOn(alley, "21").series();
            assertThat(List.of(mended.total(0), mended.total(1), mended.total(2)))
                    .containsExactly(180, 80, 60);
            assertThat(lastOn(alley, "22").match().players())
                    .extracting(Player::name)
                    .containsExactly("Owls", "Park");
        }
    }

    @Test
    void cardsThatWouldBeRefusedNowBlockNoChangeAndCanBeExported() {
        run("league", "import", "Tuesday", "--rules", "tenpin");
        for (String name : List.of("Tuesday", "한빛")) {
            Path out = data.resolve("out" + name.length());
            run("league", "export", name, out);
            run(
                    "league",
                    "import",
                    name + "2",
                    "--settings",
                    out.resolve("settings.toml"),
                    "--roster",
                    out.resolve("roster.csv"),
                    "--scores",
                    out.resolve("scores.csv"));
            assertThat(standings(name + "2", 3)).isEqualTo(standings(name, 3));
        }
    }

    @Test
    void anUpgradeThatFailsLeavesSchemaFour() {
        Path file = data.resolve("alley.db");
        try (Sql sql = new Sql(file)) {
            sql.run("UPDATE league_card SET lines = '1,nonsense' WHERE id = (SELECT max(id) FROM league_card)");
        }
        assertThatThrownBy(() -> Alley.open(DataFolder.of(data), Formats.MODULES))
                .hasMessageContaining("nonsense");

        assertThat(Schema.versionOf(file)).isEqualTo(4);
        try (Sql sql = new Sql(file)) {
            assertThat(sql.texts("SELECT name FROM sqlite_schema WHERE name IN ('league', 'competition')"))
                    .containsExactly("league");
        }
    }
}
