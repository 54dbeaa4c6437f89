package alley.app.cli.competitions;

import alley.app.cli.call.Console;
import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.Competitions;
import alley.app.competitions.words.HistoryEntry;
import alley.app.text.Problem;
import picocli.CommandLine.Command;

/** The {@code undo} command, which reverses the latest change to a competition. */
@Command(name = "undo")
final class UndoCommand extends CompetitionCommand {
    UndoCommand(Console console) {
        super(console);
    }

    @Override
    void run(Competitions competitions, CompetitionSnapshot snapshot) {
        int number = snapshot.log().undoable().orElseThrow(() -> new Problem("history.nothing-to-undo"));
        competitions.undo(snapshot.id(), number, Competitions.AmendmentConsent.AGREED);
        HistoryEntry undone = competitions.history(snapshot, number, number).get(0);
        console.print("history.undid", number, undone.summary());
    }
}
