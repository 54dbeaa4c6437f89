package alley.app.cli.competitions;

import static java.util.Objects.requireNonNullElse;

import alley.app.cli.call.Console;
import alley.app.cli.call.OutputFormat;
import alley.app.competitions.Competitions;
import alley.app.competitions.Opened;
import alley.app.competitions.rules.Amounts;
import alley.app.competitions.tournament.ResultsJson;
import alley.app.tables.Table;
import alley.app.text.Problem;
import alley.competition.tournament.Tournament;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "results")
final class ResultsCommand extends OneLeague {
    @Option(names = "--format", paramLabel = "text|json", description = "common.help.format")
    OutputFormat format = OutputFormat.TEXT;

    private record Prize(String event, String bowler, long amount) {}

    ResultsCommand(Console console) {
        super(console);
    }

    @Override
    void run(Competitions competitions, Opened tournament) {
        if (!tournament.kind().name().equals(Tournament.KIND)) {
            throw new Problem("league.not-of-kind.tournament", name);
        }
        tournament
                .kind()
                .questions(tournament.season(), tournament.labels())
                .values()
                .forEach(question -> console.say("common.plain", question));
        ResultsJson results = ResultsJson.of(tournament);
        if (format == OutputFormat.JSON) {
            console.printJson(results);
            return;
        }
        print(standings(results));
        print(awards(results));
        print(prizes(results, Amounts.of(tournament.competition())));
    }

    private static Table<?> standings(ResultsJson results) {
        Table<ResultsJson.Row> table = Table.of(results.standings());
        table.text("columns.event", ResultsJson.Row::event);
        table.text("league.division", row -> requireNonNullElse(row.division(), ""));
        table.number("league.place", ResultsJson.Row::place);
        table.name("desk.name", ResultsJson.Row::entry);
        table.number("league.scratch", ResultsJson.Row::scratchPins);
        table.number("board.total", ResultsJson.Row::totalPins);
        return table;
    }

    private Table<?> awards(ResultsJson results) {
        Table<ResultsJson.Won> table = Table.of(results.awards());
        table.text("columns.event", ResultsJson.Won::event);
        table.text("league.division", won -> requireNonNullElse(won.division(), ""));
        table.text("club.awards", won -> console.language().text("tournament.award." + won.award()));
        table.name("desk.name", ResultsJson.Won::entry);
        return table;
    }

    private static Table<?> prizes(ResultsJson results, Amounts amounts) {
        List<Prize> prizes = new ArrayList<>();
        for (ResultsJson.Money pot : results.pots()) {
            pot.prizes().forEach((bowler, amount) -> prizes.add(new Prize(pot.name(), bowler, amount)));
        }
        Table<Prize> table = Table.of(prizes);
        table.text("columns.event", Prize::event);
        table.name("desk.name", Prize::bowler);
        table.number("money.kind.PRIZE", prize -> amounts.exact(prize.amount()));
        return table;
    }

    private void print(Table<?> table) {
        if (!table.isEmpty()) {
            console.table(table.withoutEmptyColumns());
            console.out().println();
        }
    }
}
