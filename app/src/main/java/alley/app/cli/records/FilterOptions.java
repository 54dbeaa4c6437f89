package alley.app.cli.records;

import alley.app.Alley;
import alley.app.records.Filter;
import alley.bowling.Rules;
import alley.scoresheet.details.Details;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that narrow a record. */
final class FilterOptions {
    @Option(names = "--from", paramLabel = "YYYY-MM-DD", description = "stats.help.from")
    @Nullable
    LocalDate from;

    @Option(names = "--to", paramLabel = "YYYY-MM-DD", description = "stats.help.to")
    @Nullable
    LocalDate to;

    @Mixin
    DetailOptions details;

    @Option(names = "--rules", paramLabel = "R", description = "stats.help.rules")
    @Nullable
    Rules rules;

    /** The games of the bowler with this name, or everyone's if it is empty. */
    Filter of(String name, Alley alley) {
        return new Filter(
                name.isBlank() ? null : alley.people().named(name), from, to, details.over(Details.NONE), rules);
    }
}
