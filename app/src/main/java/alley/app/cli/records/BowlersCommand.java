package alley.app.cli.records;

import alley.app.Alley;
import alley.app.cli.call.Console;
import alley.app.cli.call.DataOption;
import alley.app.records.People;
import alley.bowling.Bowler;
import alley.bowling.Rules;
import alley.scoresheet.stats.Figure;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "bowlers",
        subcommands = {BowlersCommand.Rename.class, BowlersCommand.Merge.class, BowlersCommand.Unmerge.class})
public final class BowlersCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    DataOption data;

    public BowlersCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        try (Alley alley = data.open()) {
            console.table(
                    List.of("desk.name", "stats.games", "stats.average", "bowlers.latest"),
                    alley.people().all().stream()
                            .map(person -> List.of(
                                    person.bowler().name(),
                                    person.games(),
                                    Figure.mean(person.average())
                                            + (person.rules() == Rules.TENPIN ? "" : " (" + person.rules() + ")"),
                                    person.latest())));
        }
        return Console.OK;
    }

    /** A change that takes a bowler and one more name. */
    abstract static class Change implements Callable<Integer> {
        private final Console console;

        @Parameters(index = "0", paramLabel = "NAME", description = "games.help.bowler")
        String name = "";

        @Parameters(index = "1", paramLabel = "OTHER", description = "bowlers.help.other")
        String other = "";

        @Mixin
        DataOption data;

        Change(Console console) {
            this.console = console;
        }

        abstract void make(Alley alley, Bowler bowler);

        @Override
        public Integer call() {
            try (Alley alley = data.open()) {
                People people = alley.people();
                make(alley, people.named(name));
                console.print("bowlers.now", name, people.named(other).name());
            }
            return Console.OK;
        }
    }

    @Command(name = "rename")
    static final class Rename extends Change {
        Rename(Console console) {
            super(console);
        }

        @Override
        void make(Alley alley, Bowler bowler) {
            alley.people().rename(bowler, other);
        }
    }

    @Command(name = "merge")
    static final class Merge extends Change {
        Merge(Console console) {
            super(console);
        }

        @Override
        void make(Alley alley, Bowler bowler) {
            alley.merges().merge(bowler, alley.people().named(other));
        }
    }

    @Command(name = "unmerge")
    static final class Unmerge implements Callable<Integer> {
        private final Console console;

        @Parameters(paramLabel = "NAME", description = "bowlers.help.merged")
        String name = "";

        @Mixin
        DataOption data;

        Unmerge(Console console) {
            this.console = console;
        }

        @Override
        public Integer call() {
            try (Alley alley = data.open()) {
                alley.merges().undo(name);
                console.print("bowlers.unmerged", alley.people().named(name).name());
            }
            return Console.OK;
        }
    }
}
