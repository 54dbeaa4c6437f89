package alley.app.competitions.ui;

import alley.app.competitions.CompetitionSnapshot;
import java.util.List;

/** Finds the pages of a competition's format. */
public record PagesByFormat(List<FormatPages> all) {
    public FormatPages of(CompetitionSnapshot snapshot) {
        return named(snapshot.module().name());
    }

    FormatPages named(String format) {
        return all.stream()
                .filter(pages -> pages.module().name().equals(format))
                .findFirst()
                .orElseThrow();
    }
}
