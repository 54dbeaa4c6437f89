package alley.scoresheet.stats;

import alley.bowling.stats.Rate;
import alley.scoresheet.Words;
import alley.scoresheet.details.Detail;
import alley.scoresheet.details.Details;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** A table that compares games by one detail, such as the ball or the oil pattern, with a row for each value. */
public final class Comparison {
    private final Detail by;
    private final Supplier<Tallies> empty;
    private final Map<String, Group> groups = new LinkedHashMap<>();

    private record Group(String value, Tallies tallies) {}

    public Comparison(Detail by, Supplier<Tallies> empty) {
        this.by = by;
        this.empty = empty;
    }

    /** Returns the tallies to which a game with these details should be added. */
    public Tallies talliesFor(Details details) {
        String value = details.get(by);
        return groups.computeIfAbsent(value.toLowerCase(Locale.ROOT), key -> new Group(value, empty.get()))
                .tallies();
    }

    public List<String> headings(Words words) {
        return List.of(
                by.label(words),
                words.text("stats.games"),
                words.text("stats.average"),
                words.text("stats.strikes"),
                words.text("stats.spares"));
    }

    /** Returns a row for each value, starting with the value that has the most games. */
    public List<List<String>> rows(Words words) {
        List<Group> sorted = new ArrayList<>(groups.values());
        sorted.sort(Comparator.comparingInt(
                group -> -(int) group.tallies().scores().average().faced()));
        List<List<String>> rows = new ArrayList<>();
        for (Group group : sorted) {
            Rate average = group.tallies().scores().average();
            rows.add(List.of(
                    group.value().isEmpty() ? words.text("details.not-noted") : by.shown(group.value(), words),
                    String.valueOf(average.faced()),
                    Figure.mean(average),
                    Figure.percent(group.tallies().balls().strikes()),
                    Figure.percent(group.tallies().balls().spares())));
        }
        return rows;
    }
}
