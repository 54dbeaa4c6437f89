package alley.app.records;

import static java.util.stream.Collectors.joining;

import alley.app.text.Columns;
import alley.app.text.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What to tell the user of an import, as messages that a face words. */
public final class ImportReport {
    private ImportReport() {}

    public static List<Message> of(Draft draft, Imports.Outcome outcome, boolean preview) {
        List<Message> lines =
                new ArrayList<>(List.of(Message.of(preview ? "import.would-add" : "import.added", outcome.added())));
        Map<String, Number> counts = new LinkedHashMap<>();
        counts.put("import.changed", outcome.changed());
        counts.put("import.known", outcome.known());

        counts.put("import.detailed", outcome.detailed());
        counts.put("import.skipped", draft.badRows().size());
        counts.put("import.passed", draft.passed().size());
        counts.put(
                "import.unfinished",
                draft.games().filter(game -> !game.complete()).count());
        counts.put(
                "import.zeros",
                draft.games()
                        .filter(game -> game.total() == 0 && !game.hasBalls())
                        .count());
        counts.put(
                "import.undated",
                draft.games().filter(game -> game.date() == null).count());
        counts.put(
                "import.nameless",
                draft.games()
                        .filter(game -> game.name().isEmpty() && !game.isShared())
                        .count());
        counts.forEach((key, count) -> {
            if (count.intValue() > 0) {
                lines.add(Message.of(key, count));
            }
        });
        if (!outcome.outdated().isEmpty()) {
            String games = outcome.outdated().stream()
                    .limit(10)
                    .map(game -> (Objects.toString(game.date(), "") + " " + game.name() + " " + game.total()).strip())
                    .collect(joining(", "));
            lines.add(Message.of("import.outdated", outcome.outdated().size(), games));
        }
        if (!outcome.newBowlers().isEmpty()) {
            lines.add(Message.of(
                    "import.new-bowlers",
                    Columns.left(
                                    String.join(
                                            ", ",
                                            outcome.newBowlers().stream()
                                                    .limit(100)
                                                    .toList()),
                                    400)
                            .strip()));
        }
        return lines;
    }
}
