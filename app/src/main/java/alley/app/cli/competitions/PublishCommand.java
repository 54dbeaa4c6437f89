package alley.app.cli.competitions;

import alley.app.cli.call.Console;
import alley.app.competitions.Action;
import alley.app.competitions.Competitions;
import alley.app.competitions.Opened;
import alley.app.text.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "publish")
final class PublishCommand extends OneLeague {
    @Option(names = "--week", paramLabel = "N", description = "league.help.publish-week")
    @Nullable
    Integer asked;

    PublishCommand(Console console) {
        super(console);
    }

    @Override
    void run(Competitions competitions, Opened league) {
        int week = week(asked, league);
        if (week == 0 && asked == null) {
            throw new Problem("league.nothing-to-publish");
        }
        Competitions.Outcome outcome = competitions.change(league.id(), Action.publish(week));
        if (week <= league.competition().published()) {
            console.print("league.already-published", league.labels().week(week));
        } else {
            outcome.changes().forEach(change -> console.print("common.plain", change));
            sayWhatIsMissing(league, week);
        }
    }
}
