package alley.app.cli.competitions;

import alley.app.Alley;
import alley.app.cli.call.Console;
import alley.app.cli.call.DataOption;
import alley.competition.tournament.Tournament;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code alley tournament}: lists the tournaments, and holds their subcommands. */
@Command(
        name = "tournament",
        subcommands = {
            TournamentCommand.Import.class,
            ResultsCommand.class,
            PublishCommand.class,
            HistoryCommand.class,
            UndoCommand.class,
            LeagueExportCommand.class
        })
public final class TournamentCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    DataOption data;

    @Command(name = "import")
    static final class Import extends LeagueImportCommand {
        Import(Console console) {
            super(console);
        }

        @Override
        String onlyKind() {
            return Tournament.KIND;
        }
    }

    public TournamentCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        try (Alley alley = data.open()) {
            alley.competitions().all().stream()
                    .filter(each -> each.format().equals(Tournament.KIND))
                    .forEach(each -> console.print("common.plain", each.name()));
        }
        console.say("tournament.more-help");
        return Console.OK;
    }
}
