package alley.app.cli.competitions;

import alley.app.Alley;
import alley.app.cli.call.Console;
import alley.app.cli.call.DataOption;
import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.Competitions;
import alley.app.competitions.words.FindingWords;
import alley.app.text.Problem;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A command about the league or club that its first argument names. */
abstract class CompetitionCommand implements Callable<Integer> {
    final Console console;

    @Parameters(index = "0", paramLabel = "NAME", description = "league.help.name")
    String name = "";

    @Mixin
    DataOption data;

    CompetitionCommand(Console console) {
        this.console = console;
    }

    abstract void run(Competitions competitions, CompetitionSnapshot league);

    @Override
    public Integer call() {
        try (Alley alley = data.open()) {
            run(
                    alley.competitions(),
                    alley.competitions().open(alley.competitions().named(name)));
        }
        return Console.OK;
    }

    /** The week that was asked for, which must be planned, or else the latest that was bowled. */
    static int week(@Nullable Integer asked, CompetitionSnapshot league) {
        if (asked != null && (asked < 0 || asked > league.lastSession())) {
            throw new Problem(
                    "league.no-such-week",
                    asked,
                    league.lastSession(),
                    league.labels().unit());
        }
        return asked != null ? asked : league.results().latestSession();
    }

    void sayWhatIsMissing(CompetitionSnapshot league, int week) {
        new FindingWords(league.results(), league.labels())
                .of(league.results().standings(week))
                .forEach(missing -> console.say("common.plain", missing));
    }
}
