package alley.app.cli.competitions;

import alley.app.cli.call.Console;
import alley.app.cli.call.OutputFormat;
import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.Competitions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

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
    void run(Competitions competitions, CompetitionSnapshot league) {
        int week = week(asked, league);
        if (format == OutputFormat.JSON) {
            console.printJson(league.module().json(league, week));
            return;
        }
        // The ranking comes last, so that it is what stays on a small screen.
        console.table(league.module().bowlers(league, week));
        console.out().println();
        console.print("common.plain", league.labels().title(week));
        console.table(league.module().ranking(league, week));
        sayWhatIsMissing(competitions.open(league.id(), week), week);
    }
}
