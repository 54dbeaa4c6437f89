package alley.app.cli.call;

import static java.util.Objects.requireNonNullElse;

import alley.app.competitions.files.SeasonImport;
import alley.app.sheets.Dates;
import alley.app.sheets.Hints;
import alley.app.sheets.Picks;
import alley.app.sheets.rows.Column;
import alley.app.text.Problem;
import alley.bowling.Rules;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that reads games from files. */
public final class HintOptions {
    @Option(names = "--rules", paramLabel = "R", description = "common.help.rules")
    public @Nullable Rules rules;

    @Option(names = "--date-order", paramLabel = "dmy|mdy|ymd", description = "sheets.help.date-order")
    Dates.@Nullable Order order;

    @Option(names = "--encoding", paramLabel = "E", description = "sheets.help.encoding")
    String encoding = "";

    @Option(names = "--sheet", paramLabel = "NAME", description = "sheets.help.sheet")
    String sheet = "";

    @Option(names = "--fill-down", description = "sheets.help.fill-down")
    boolean fillDown;

    @Option(names = "--column", paramLabel = "HEADING=MEANING", description = "sheets.help.column")
    Map<String, String> columns = new LinkedHashMap<>();

    @Option(names = "--header-row", paramLabel = "N", description = "sheets.help.header-row")
    int headerRow = Picks.FIND;

    /** Returns the value of {@code --rules}, or null if the option was not given. */
    public @Nullable Rules ruleSet() {
        return rules;
    }

    public Hints hints(@Nullable LocalDate date) {
        try {
            return new Hints(
                    requireNonNullElse(rules, Rules.TENPIN),
                    order,
                    encoding.isEmpty() ? null : Hints.encoding(encoding),
                    sheet,
                    fillDown,
                    date,
                    picks());
        } catch (Problem unknown) {
            throw new Call.WrongCall("common.plain", unknown);
        }
    }

    private Picks picks() {
        for (String meaning : columns.values()) {
            Set<String> offered = new LinkedHashSet<>(Column.offered().keySet());
            offered.addAll(SeasonImport.offered().keySet());
            offered.add(Picks.IGNORE);
            if (!offered.contains(meaning) && !Column.isKnown(meaning)) {
                throw new Problem("sheets.unknown-meaning", meaning, String.join(", ", offered));
            }
        }
        return new Picks(headerRow, columns, Map.of(), Map.of());
    }
}
