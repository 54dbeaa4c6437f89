package alley.competition.side;

import alley.competition.roster.BowlerId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** All that bowlers have entered beside the competition itself. */
public record Entries(Map<Key, Entered> all) {
    public static final Entries NONE = new Entries(Map.of());

    /** A side game or an optional event, in the week that it is played. A tournament has them all in its first. */
    public record Key(int week, String name) {}

    public Entries {
        all = Map.copyOf(all);
    }

    public Entered of(int week, String name) {
        return of(new Key(week, name));
    }

    public Entered of(Key key) {
        return all.getOrDefault(key, Entered.NOBODY);
    }

    public Entries with(Key key, Entered entered) {
        Map<Key, Entered> changed = new HashMap<>(all);
        changed.put(key, entered);
        changed.remove(key, Entered.NOBODY);
        return new Entries(changed);
    }

    /** Those under which this and another differ, in order. */
    public List<Key> changedKeys(Entries other) {
        return keysWith(other).stream()
                .filter(key -> !of(key).equals(other.of(key)))
                .toList();
    }

    /** The keys of this and of another, in order. */
    public List<Key> keysWith(Entries other) {
        return Stream.concat(all.keySet().stream(), other.all.keySet().stream())
                .distinct()
                .sorted(Comparator.comparingInt(Key::week).thenComparing(Key::name))
                .toList();
    }

    public boolean names(BowlerId bowler) {
        return all.values().stream().anyMatch(entered -> entered.countOf(bowler) > 0);
    }
}
