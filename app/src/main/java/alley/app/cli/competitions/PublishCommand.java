package alley.app.cli.competitions;

import alley.app.cli.call.Console;
import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.Competitions;
import alley.app.competitions.HostAction;
import alley.app.text.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code publish} command, which makes a competition's results official up to a session. */
@Command(name = "publish")
final class PublishCommand extends CompetitionCommand {
    @Option(names = "--week", paramLabel = "N", description = "league.help.publish-week")
    @Nullable
    Integer asked;

    PublishCommand(Console console) {
        super(console);
    }

    @Override
    void run(Competitions competitions, CompetitionSnapshot snapshot) {
        int session = session(asked, snapshot);
        if (session == 0 && asked == null) {
            throw new Problem("league.nothing-to-publish");
        }
        Competitions.ChangeOutcome outcome = competitions.change(snapshot.id(), HostAction.publish(session));
        if (session <= snapshot.competition().published()) {
            console.print("league.already-published", snapshot.labels().session(session));
        } else {
            outcome.changes().forEach(change -> console.print("common.plain", change));
            sayWhatIsMissing(snapshot, session);
        }
    }
}
