package alley.app.cli.competitions;

import alley.app.Alley;
import alley.app.cli.call.Call;
import alley.app.cli.call.Console;
import alley.app.cli.call.DataOption;
import alley.app.cli.call.HintOptions;
import alley.app.competitions.Competitions;
import alley.app.competitions.SamePeople;
import alley.app.competitions.files.SeasonFile;
import alley.app.competitions.files.SeasonImport;
import alley.app.sheets.grid.Remarks;
import java.nio.file.Files;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import")
class LeagueImportCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "NAME", description = "league.help.name")
    String name = "";

    @Mixin
    ThreeFiles files;

    @Option(names = "--from-week", paramLabel = "N", description = "league.help.from-week")
    int fromWeek = 1;

    @Option(names = "--merge", description = "league.help.merge")
    boolean merge;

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

    LeagueImportCommand(Console console) {
        this.console = console;
    }

    /** The kind of competition that it is for, or null for any. */
    @Nullable
    String onlyKind() {
        return null;
    }

    @Override
    public Integer call() {
        if (files.given().isEmpty() && hints.ruleSet() == null) {
            throw new Call.WrongCall("common.missing", "--settings, --roster, --scores");
        }
        Map<SeasonFile, SeasonImport.Named> named = new EnumMap<>(SeasonFile.class);
        files.given()
                .forEach((kind, file) ->
                        named.put(kind, new SeasonImport.Named(file.toString(), () -> Files.newInputStream(file))));
        SeasonImport all = new SeasonImport(
                named,
                hints.hints(null),
                new SeasonImport.Options(
                        hints.ruleSet(), fromWeek, week, merge, addBowlers, onlyKind(), SamePeople.BY_NAME));
        Remarks remarks = new Remarks();
        try (Alley alley = data.open()) {
            Competitions.Outcome outcome = all.into(alley.competitions(), name, dryRun, remarks);
            outcome.changes().forEach(change -> console.print("common.plain", change));
            outcome.amendment().ifPresent(amendment -> console.print("common.plain", amendment));
        } finally {
            console.say(remarks);
        }
        if (dryRun) {
            console.print("league.not-stored");
        }
        return Console.OK;
    }
}
