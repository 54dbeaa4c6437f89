package alley.app.cli.call;

import static java.util.Objects.requireNonNullElse;

import alley.app.sheets.Dates;
import alley.app.sheets.Hints;
import alley.app.text.Problem;
import alley.bowling.Rules;
import java.time.LocalDate;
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

    /** The rule set, if one was asked for. */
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
                    date);
        } catch (Problem unknown) {
            throw new Call.WrongCall("common.plain", unknown);
        }
    }
}
