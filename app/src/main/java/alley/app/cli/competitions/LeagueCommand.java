package alley.app.cli.competitions;

import static java.util.Objects.requireNonNullElse;

import alley.app.cli.call.Call;
import alley.app.cli.call.Console;
import alley.app.cli.call.DataOption;
import alley.app.cli.call.HintOptions;
import alley.app.cli.call.Output;
import alley.app.cli.call.OutputFormat;
import alley.app.lanes.Lanes;
import alley.app.leagues.League;
import alley.app.leagues.LeagueImport;
import alley.app.leagues.Leagues;
import alley.app.leagues.Missing;
import alley.app.leagues.RosterFile;
import alley.app.leagues.ScoresFile;
import alley.app.leagues.SeasonFile;
import alley.app.leagues.SettingsFile;
import alley.app.leagues.Tables;
import alley.app.store.Store;
import alley.app.text.Problem;
import alley.bowling.league.Season;
import alley.bowling.league.Standings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "league",
        subcommands = {LeagueCommand.Import.class, LeagueCommand.Show.class, LeagueCommand.Export.class})
public final class LeagueCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    DataOption data;

    public LeagueCommand(Console console) {
        this.console = console;
    }

    private static Leagues leagues(Store store) {
        return new Leagues(store, new Lanes(store, Clock.systemUTC()));
    }

    @Override
    public Integer call() {
        try (Store store = data.open()) {
            leagues(store).all().forEach(league -> console.print("common.plain", league.name()));
        }
        console.say("league.more-help");
        return Console.OK;
    }

    /** The options that name a league's three files. */
    static final class ThreeFiles {
        @Option(names = "--settings", paramLabel = "FILE", description = "league.help.settings")
        @Nullable
        Path settings;

        @Option(names = "--roster", paramLabel = "FILE", description = "league.help.roster")
        @Nullable
        Path roster;

        @Option(names = "--scores", paramLabel = "FILE", description = "league.help.scores")
        @Nullable
        Path scores;

        boolean isEmpty() {
            return settings == null && roster == null && scores == null;
        }
    }

    @Command(name = "import")
    static final class Import implements Callable<Integer> {
        private final Console console;

        @Parameters(paramLabel = "NAME", description = "league.help.name")
        String name = "";

        @Mixin
        ThreeFiles files;

        @Option(names = "--week", paramLabel = "N", description = "league.help.rows-week")
        int week;

        @Option(names = "--add-bowlers", description = "league.help.add-bowlers")
        boolean addBowlers;

        @Option(names = "--dry-run", description = "import.help.dry-run")
        boolean dryRun;

        @Mixin
        HintOptions hints;

        @Mixin
        DataOption data;

        Import(Console console) {
            this.console = console;
        }

        @Override
        public Integer call() {
            if (files.isEmpty()) {
                throw new Call.WrongCall("common.missing", "--settings, --roster, --scores");
            }
            LeagueImport read = new LeagueImport(
                    Optional.ofNullable(files.settings)
                            .map(file -> SettingsFile.read(file.toString(), () -> Files.newInputStream(file)))
                            .orElse(null),
                    Optional.ofNullable(files.roster)
                            .map(file -> RosterFile.read(
                                    file.toString(), () -> Files.newInputStream(file), hints.hints(null)))
                            .orElse(null),
                    Optional.ofNullable(files.scores)
                            .map(file -> ScoresFile.read(
                                    file.toString(), () -> Files.newInputStream(file), hints.hints(null)))
                            .orElse(null),
                    week,
                    addBowlers);
            try (Store store = data.open()) {
                leagues(store).bringIn(name, read, dryRun).forEach(change -> console.print("common.plain", change));
            }
            return Console.OK;
        }
    }

    @Command(name = "standings")
    static final class Show implements Callable<Integer> {
        private final Console console;

        @Parameters(paramLabel = "NAME", description = "league.help.name")
        String name = "";

        @Option(names = "--week", paramLabel = "N", description = "league.help.week")
        @Nullable
        Integer week;

        @Option(names = "--format", paramLabel = "text|json", description = "common.help.format")
        OutputFormat format = OutputFormat.TEXT;

        @Mixin
        DataOption data;

        Show(Console console) {
            this.console = console;
        }

        @Override
        public Integer call() {
            League league;
            try (Store store = data.open()) {
                league = leagues(store).named(name);
            }
            if (week != null && (week < 0 || week > league.season().lastWeek())) {
                throw new Problem("league.no-such-week", week, league.season().lastWeek());
            }
            Standings standings = Standings.of(
                    league.season(), week != null ? week : league.season().latestWeek());
            if (format == OutputFormat.JSON) {
                console.out().println(StandingsJson.of(standings));
                return Console.OK;
            }
            // The ranking comes last, so that it is what stays on a small screen.
            Tables tables = new Tables(standings);
            console.table(tables.bowlers().headings(), tables.bowlers().rows().stream());
            console.out().println();
            console.print("common.plain", league.title(standings.week(), console.language()));
            console.table(tables.ranking().headings(), tables.ranking().rows().stream());
            Missing.of(league, standings).forEach(missing -> console.say("common.plain", missing));
            return Console.OK;
        }
    }

    @Command(name = "export")
    static final class Export implements Callable<Integer> {
        private final Console console;

        @Parameters(index = "0", paramLabel = "NAME", description = "league.help.name")
        String name = "";

        @Parameters(index = "1", arity = "0..1", paramLabel = "DIR", description = "league.help.folder")
        Path folder = Path.of("");

        @Mixin
        ThreeFiles files;

        @Option(names = "--force", description = "league.help.force")
        boolean force;

        @Mixin
        DataOption data;

        Export(Console console) {
            this.console = console;
        }

        @Override
        public Integer call() {
            Map<Path, SeasonFile> targets = new LinkedHashMap<>();
            for (SeasonFile kind : SeasonFile.values()) {
                Path named = kind == SeasonFile.SETTINGS
                        ? files.settings
                        : kind == SeasonFile.ROSTER ? files.roster : files.scores;
                if (named != null || files.isEmpty()) {
                    targets.put(folder.resolve(requireNonNullElse(named, Path.of(kind.fileName()))), kind);
                }
            }
            targets.keySet().stream()
                    .filter(file -> !force && file.toFile().length() > 0)
                    .findFirst()
                    .ifPresent(file -> {
                        throw new Problem("league.file-exists", file);
                    });
            try (Store store = data.open()) {
                Season season = leagues(store).named(name).season();
                folder.toAbsolutePath().toFile().mkdirs();
                targets.forEach((file, kind) -> {
                    Output.replace(file, out -> kind.write(season, out));
                    console.say("league.written", file);
                });
            }
            return Console.OK;
        }
    }
}
