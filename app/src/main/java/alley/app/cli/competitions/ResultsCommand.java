package alley.app.cli.competitions;

import static java.util.Objects.requireNonNullElse;

import alley.app.cli.call.Console;
import alley.app.cli.call.OutputFormat;
import alley.app.competitions.Competitions;
import alley.app.competitions.Opened;
import alley.app.competitions.rules.Amounts;
import alley.app.competitions.tournament.ResultsJson;
import alley.app.tables.Table;
import alley.app.text.Language;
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
        print(standings(results, console.language()));
        print(awards(results, console.language()));
        print(prizes(results, Amounts.of(tournament.competition()), console.language()));
    }

    private static Table<?> standings(ResultsJson results, Language language) {
        Table<ResultsJson.Row> table = Table.of(results.standings());
        table.text(language.text("columns.event"), ResultsJson.Row::event);
        table.text(language.text("league.division"), row -> requireNonNullElse(row.division(), ""));
        table.number(language.text("league.place"), ResultsJson.Row::place);
        table.name(language.text("desk.name"), ResultsJson.Row::entry);
        table.number(language.text("league.scratch"), ResultsJson.Row::scratchPins);
        table.number(language.text("board.total"), ResultsJson.Row::totalPins);
        return table;
    }

    private static Table<?> awards(ResultsJson results, Language language) {
        Table<ResultsJson.Won> table = Table.of(results.awards());
        table.text(language.text("columns.event"), ResultsJson.Won::event);
        table.text(language.text("league.division"), won -> requireNonNullElse(won.division(), ""));
        table.text(language.text("club.awards"), won -> language.text("tournament.award." + won.award()));
        table.name(language.text("desk.name"), ResultsJson.Won::entry);
        return table;
    }

    private static Table<?> prizes(ResultsJson results, Amounts amounts, Language language) {
        List<Prize> prizes = new ArrayList<>();
        for (ResultsJson.Money pot : results.pots()) {
            pot.prizes().forEach((bowler, amount) -> prizes.add(new Prize(pot.name(), bowler, amount)));
        }
        Table<Prize> table = Table.of(prizes);
        table.text(language.text("columns.event"), Prize::event);
        table.name(language.text("desk.name"), Prize::bowler);
        table.number(language.text("money.kind.PRIZE"), prize -> amounts.exact(prize.amount()));
        return table;
    }

    private void print(Table<?> table) {
        if (!table.isEmpty()) {
            console.table(table.withoutEmptyColumns());
            console.out().println();
        }
    }
}
