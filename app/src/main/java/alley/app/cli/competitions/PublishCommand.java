package alley.app.cli.competitions;

import alley.app.cli.call.Console;
import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.Competitions;
import alley.app.competitions.HostAction;
import alley.app.text.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "publish")
final class PublishCommand extends CompetitionCommand {
    @Option(names = "--week", paramLabel = "N", description = "league.help.publish-week")
    @Nullable
    Integer asked;

    PublishCommand(Console console) {
        super(console);
    }

    @Override
    void run(Competitions competitions, CompetitionSnapshot league) {
        int week = week(asked, league);
        if (week == 0 && asked == null) {
            throw new Problem("league.nothing-to-publish");
        }
        Competitions.ChangeOutcome outcome = competitions.change(league.id(), HostAction.publish(week));
        if (week <= league.competition().published()) {
            console.print("league.already-published", league.labels().session(week));
        } else {
            outcome.changes().forEach(change -> console.print("common.plain", change));
            sayWhatIsMissing(league, week);
        }
    }
}
