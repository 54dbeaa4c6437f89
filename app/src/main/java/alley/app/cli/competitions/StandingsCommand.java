package alley.app.cli.competitions;

import alley.app.cli.call.Console;
import alley.app.cli.call.OutputFormat;
import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.Competitions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code alley league standings}: prints the bowlers and the ranking after a session. */
@Command(name = "standings")
final class StandingsCommand extends CompetitionCommand {
    @Option(names = "--week", paramLabel = "N", description = "league.help.week")
    @Nullable
    Integer asked;

    @Option(names = "--format", paramLabel = "text|json", description = "common.help.format")
    OutputFormat format = OutputFormat.TEXT;

    StandingsCommand(Console console) {
        super(console);
    }

    @Override
    void run(Competitions competitions, CompetitionSnapshot snapshot) {
        int session = session(asked, snapshot);
        if (format == OutputFormat.JSON) {
            console.printJson(snapshot.module().json(snapshot, session));
            return;
        }
        // The ranking comes last, so that it stays visible on a small screen.
        console.table(snapshot.module().bowlers(snapshot, session));
        console.out().println();
        console.print("common.plain", snapshot.labels().title(session));
        console.table(snapshot.module().ranking(snapshot, session));
        sayWhatIsMissing(competitions.open(snapshot.id(), session), session);
    }
}
