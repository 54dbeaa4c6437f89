package alley.app.web.competitions;

import alley.app.competitions.Opened;
import java.util.List;

/** Finds the pages of a competition's format. */
public record PagesByFormat(List<FormatPages> all) {
    public FormatPages of(Opened opened) {
        return named(opened.kind().name());
    }

    FormatPages named(String format) {
        return all.stream()
                .filter(pages -> pages.module().name().equals(format))
                .findFirst()
                .orElseThrow();
    }
}
