package alley.app.cli.competitions;

import static java.util.Objects.requireNonNullElse;

import alley.app.cli.call.Console;
import alley.app.cli.call.OutputFormat;
import alley.app.competitions.Competitions;
import alley.app.competitions.Opened;
import alley.app.competitions.rules.Amounts;
import alley.app.competitions.tournament.ResultsJson;
import alley.app.competitions.words.PlainTable;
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
        Amounts amounts = Amounts.of(tournament.competition());
        print(new PlainTable(
                List.of(
                        "columns.event",
                        "league.division",
                        "league.place",
                        "desk.name",
                        "league.scratch",
                        "board.total"),
                results.standings().stream()
                        .map(row -> List.<Object>of(
                                row.event(),
                                requireNonNullElse(row.division(), ""),
                                row.place(),
                                row.entry(),
                                row.scratchPins(),
                                row.totalPins()))
                        .toList()));
        print(new PlainTable(
                List.of("columns.event", "league.division", "club.awards", "desk.name"),
                results.awards().stream()
                        .map(won -> List.<Object>of(
                                won.event(),
                                requireNonNullElse(won.division(), ""),
                                console.language().text("tournament.award." + won.award()),
                                won.entry()))
                        .toList()));
        List<List<Object>> prizes = new ArrayList<>();
        results.pots()
                .forEach(pot -> pot.prizes()
                        .forEach((bowler, amount) -> prizes.add(List.of(pot.name(), bowler, amounts.exact(amount)))));
        print(new PlainTable(List.of("columns.event", "desk.name", "money.kind.PRIZE"), prizes));
    }

    private void print(PlainTable table) {
        if (!table.rows().isEmpty()) {
            console.table(table.withoutEmptyColumns().headings(), table.withoutEmptyColumns().rows().stream());
            console.out().println();
        }
    }
}
