package alley.app.cli.competitions;

import alley.app.Alley;
import alley.app.cli.call.Console;
import alley.app.cli.call.DataOption;
import alley.app.competitions.Competitions;
import alley.app.competitions.Opened;
import alley.app.competitions.words.Findings;
import alley.app.text.Problem;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A command about the league or club that its first argument names. */
abstract class OneLeague implements Callable<Integer> {
    final Console console;

    @Parameters(index = "0", paramLabel = "NAME", description = "league.help.name")
    String name = "";

    @Mixin
    DataOption data;

    OneLeague(Console console) {
        this.console = console;
    }

    abstract void run(Competitions competitions, Opened league);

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
    static int week(@Nullable Integer asked, Opened league) {
        if (asked != null && (asked < 0 || asked > league.lastWeek())) {
            throw new Problem(
                    "league.no-such-week",
                    asked,
                    league.lastWeek(),
                    league.labels().unit());
        }
        return asked != null ? asked : league.season().latestWeek();
    }

    void sayWhatIsMissing(Opened league, int week) {
        new Findings(league.season(), league.labels())
                .of(league.season().standings(week))
                .forEach(missing -> console.say("common.plain", missing));
    }
}
