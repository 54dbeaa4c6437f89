package alley.scoresheet.stats;

import alley.bowling.stats.Rate;
import alley.scoresheet.Translations;
import alley.scoresheet.details.GameDetail;
import alley.scoresheet.details.GameDetails;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** A table that compares games by one detail, such as the ball or the oil pattern, with a row for each value. */
public final class ComparisonTable {
    private final GameDetail by;
    private final Supplier<Tallies> empty;
    private final Map<String, ValueTallies> groups = new LinkedHashMap<>();

    private record ValueTallies(String value, Tallies tallies) {}

    public ComparisonTable(GameDetail by, Supplier<Tallies> empty) {
        this.by = by;
        this.empty = empty;
    }

    /** Returns the tallies to which a game with these details should be added. */
    public Tallies talliesFor(GameDetails details) {
        String value = details.get(by);
        return groups.computeIfAbsent(value.toLowerCase(Locale.ROOT), key -> new ValueTallies(value, empty.get()))
                .tallies();
    }

    public List<String> headings(Translations words) {
        return List.of(
                by.label(words),
                words.text("stats.games"),
                words.text("stats.average"),
                words.text("stats.strikes"),
                words.text("stats.spares"));
    }

    /** Returns a row for each value, starting with the value that has the most games. */
    public List<List<String>> rows(Translations words) {
        List<ValueTallies> sorted = new ArrayList<>(groups.values());
        sorted.sort(Comparator.comparingInt(
                group -> -(int) group.tallies().scores().average().faced()));
        List<List<String>> rows = new ArrayList<>();
        for (ValueTallies group : sorted) {
            Rate average = group.tallies().scores().average();
            rows.add(List.of(
                    group.value().isEmpty() ? words.text("details.not-noted") : by.shown(group.value(), words),
                    String.valueOf(average.faced()),
                    Statistic.mean(average),
                    Statistic.percent(group.tallies().balls().strikes()),
                    Statistic.percent(group.tallies().balls().spares())));
        }
        return rows;
    }
}
