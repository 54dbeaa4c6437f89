package alley.bench;

import alley.app.Alley;
import alley.app.formats.Formats;
import alley.app.store.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;

/** Kills Alley's processes in the middle of their writes, and checks what the database holds afterwards. */
final class CrashTests {
    private static final int EACH = 50;
    private static final int GAMES = 3_000;

    private final Random random = new Random(1);
    private final Path scratch;

    private CrashTests(Path scratch) {
        this.scratch = scratch;
    }

    static void run(Path scratch, BenchmarkReport report) throws Exception {
        Path served = scratch.resolve("served");
        ScoringCrashTest.run(served, 80, report);
        SecretaryCrashTest.run(scratch.resolve("secretary"), 70, report);
        CrashTests tests = new CrashTests(scratch);
        tests.imports(report);
        tests.leagues(report);
        tests.migrations(served.resolve("alley.db"), report);
    }

    private void imports(BenchmarkReport report) throws IOException {
        String sheet = GeneratedGames.sheet(scratch, GAMES, 100).toString();
        int cutShort = 0;
        int wrong = 0;
        for (int kill = 0; kill < EACH; kill++) {
            Path data = scratch.resolve("import" + kill);
            Alley.open(DataFolder.of(data), Formats.MODULES).close();
            kill(() -> hasContent(data, "alley.db-wal"), 100, "import", sheet, "--data", data.toString());
            long games = number(data, "SELECT count(*) FROM counted_game");
            if (games == 0) {
                cutShort++;
                alley("import", sheet, "--data", data.toString()).onExit().join();
            }
            boolean whole = number(data, "SELECT count(*) FROM game") == GAMES
                    && number(data, "SELECT count(*) FROM counted_game") == GAMES;
            wrong += whole ? 0 : 1;
        }
        report.holds(
                EACH + " kills of an import: " + cutShort + " stored nothing and were run again; " + wrong
                        + " ended with too few or too many games",
                wrong == 0 && cutShort > 0);
    }

    /** Kills imports of a league so large that its games reach the bowlers' records in several transactions. */
    private void leagues(BenchmarkReport report) throws IOException {
        Path settings = Files.writeString(scratch.resolve("settings.toml"), "points.game = 1");
        Path scores = Files.writeString(
                scratch.resolve("scores.csv"),
                GeneratedGames.season("t", new GeneratedGames.LeagueSize(20, 4, 3, 20, 20)));
        int whole = 0;
        int wrong = 0;
        for (int kill = 0; kill < EACH; kill++) {
            Path data = scratch.resolve("league" + kill);
            Alley.open(DataFolder.of(data), Formats.MODULES).close();
            Object[] command = {
                "league", "import", "t", "--settings", settings, "--scores", scores, "--add-bowlers", "--data", data
            };
            kill(() -> hasContent(data, "alley.db-wal"), 1_000, command);
            long leagues = number(data, "SELECT count(*) FROM competition_change");
            whole += leagues == 1 ? 1 : 0;
            wrong += number(data, "SELECT count(*) FROM counted_game") == leagues * 20 * 4 * 3 * 20 ? 0 : 1;
        }
        report.holds(
                EACH + " kills of a league's import: " + whole + " left the league, and the rest none; " + wrong
                        + " left too few or too many of its games",
                wrong == 0 && whole > 0 && whole < EACH);
    }

    private void migrations(Path played, BenchmarkReport report) throws Exception {
        int cutShort = 0;
        int wrong = 0;
        for (int kill = 0; kill < EACH; kill++) {
            Path data = Files.createDirectory(scratch.resolve("migration" + kill));
            String url = "jdbc:sqlite:" + data.resolve("alley.db");
            int old = 1 + kill / 2 % 4;
            // A restored backup has a rollback journal, and any other database has a write-ahead log.
            makeOld(url, old, kill % 2 == 0 ? "WAL" : "DELETE", played);
            List<String> signs = kill % 5 == 0 ? List.of(".part") : List.of("alley.db-wal", "alley.db-journal");
            BooleanSupplier writing = () -> signs.stream().anyMatch(sign -> hasContent(data, sign));
            kill(writing, kill % 5 == 0 ? 1 : 30, "games", "--data", data);
            int found;
            try (java.sql.Connection database = java.sql.DriverManager.getConnection(url);
                    java.sql.Statement sql = database.createStatement()) {
                found = sql.executeQuery("PRAGMA user_version").getInt(1);
            }
            cutShort += found == old ? 1 : 0;
            String events = "SELECT count(*) FROM match_event";
            boolean whole = (found == old || found == number(data, "PRAGMA user_version"))
                    && number(data, events) == number(played.resolveSibling(""), events)
                    && !hasContent(data, ".part");
            wrong += whole ? 0 : 1;
        }
        report.holds(
                EACH + " kills of a migration: " + cutShort + " left the old version; " + wrong
                        + " left one between, lost a ball or kept a half-made copy",
                wrong == 0 && cutShort > 0);
    }

    private static void makeOld(String url, int version, String journal, Path played) throws java.sql.SQLException {
        Flyway.configure()
                .dataSource(url, "", "")
                .locations("classpath:migrations")
                .target(String.valueOf(version))
                .load()
                .migrate();
        try (java.sql.Connection database = java.sql.DriverManager.getConnection(url);
                java.sql.Statement sql = database.createStatement()) {
            sql.execute("ATTACH '" + played.toString().replace("'", "''") + "' AS played");
            for (String table : List.of("bowler", "series", "match", "match_event")) {
                String query = "SELECT group_concat(name) FROM pragma_table_info('" + table + "', 'main')";
                String columns = sql.executeQuery(query).getString(1);
                sql.execute("INSERT INTO main." + table + " SELECT " + columns + " FROM played." + table);
            }
            sql.execute("PRAGMA main.journal_mode = " + journal);
        }
    }

    /** Runs a command, and kills it at a random moment within {@code millis} of its first sign of writing. */
    private void kill(BooleanSupplier writing, int millis, Object... args) throws IOException {
        Process process = alley(args);
        while (process.isAlive() && !writing.getAsBoolean()) {
            LockSupport.parkNanos(500_000);
        }
        LockSupport.parkNanos(random.nextLong(TimeUnit.MILLISECONDS.toNanos(millis)));
        process.destroyForcibly().onExit().join();
    }

    private static Process alley(Object... args) throws IOException {
        Stream<String> command =
                Stream.concat(Stream.of("./alley"), Stream.of(args).map(String::valueOf));
        return new ProcessBuilder(command.toList())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private static boolean hasContent(Path data, String ending) {
        return Stream.of(java.util.Objects.requireNonNull(data.toFile().listFiles()))
                .anyMatch(file -> file.getName().endsWith(ending) && file.length() > 0);
    }

    /** Opens and verifies the database as a server would, and runs a query that returns one number. */
    private static long number(Path data, String query) {
        try (Alley alley = Alley.open(DataFolder.of(data), Formats.MODULES)) {
            alley.store().verify();
            return alley.store().read(sql -> sql.number(query));
        }
    }
}
