package alley.app.cli.competitions;

import alley.app.cli.call.Console;
import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.Competitions;
import alley.app.text.Problem;
import picocli.CommandLine.Command;

@Command(name = "undo")
final class UndoCommand extends CompetitionCommand {
    UndoCommand(Console console) {
        super(console);
    }

    @Override
    void run(Competitions competitions, CompetitionSnapshot league) {
        int number = league.log().undoable().orElseThrow(() -> new Problem("history.nothing-to-undo"));
        competitions.undo(league.id(), number, Competitions.Amending.AGREED);
        console.print(
                "history.undid",
                number,
                competitions.history(league, number, number).get(0).summary());
    }
}
