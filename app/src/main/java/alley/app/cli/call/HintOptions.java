package alley.app.cli.call;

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
    public Rules rules = Rules.TENPIN;

    @Option(names = "--date-order", paramLabel = "dmy|mdy|ymd", description = "sheets.help.date-order")
    Dates.@Nullable Order order;

    @Option(names = "--encoding", paramLabel = "E", description = "sheets.help.encoding")
    String encoding = "";

    @Option(names = "--sheet", paramLabel = "NAME", description = "sheets.help.sheet")
    String sheet = "";

    @Option(names = "--fill-down", description = "sheets.help.fill-down")
    boolean fillDown;

    public Hints hints(@Nullable LocalDate date) {
        try {
            return new Hints(rules, order, encoding.isEmpty() ? null : Hints.encoding(encoding), sheet, fillDown, date);
        } catch (Problem unknown) {
            throw new Call.WrongCall("common.plain", unknown);
        }
    }
}
