package alley.competition.sidegames;

import alley.competition.roster.BowlerId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** All that bowlers have entered beside the competition itself. */
public record PotEntries(Map<PotKey, PotEntrants> all) {
    public static final PotEntries NONE = new PotEntries(Map.of());

    /** A side game or an optional event, in the week that it is played. A tournament has them all in its first. */
    public record PotKey(int session, String name) {}

    public PotEntries {
        all = Map.copyOf(all);
    }

    public PotEntrants of(int session, String name) {
        return of(new PotKey(session, name));
    }

    public PotEntrants of(PotKey key) {
        return all.getOrDefault(key, PotEntrants.NOBODY);
    }

    public PotEntries with(PotKey key, PotEntrants entrants) {
        Map<PotKey, PotEntrants> changed = new HashMap<>(all);
        changed.put(key, entrants);
        changed.remove(key, PotEntrants.NOBODY);
        return new PotEntries(changed);
    }

    /** Those under which this and another differ, in order. */
    public List<PotKey> changedKeys(PotEntries other) {
        return keysWith(other).stream()
                .filter(key -> !of(key).equals(other.of(key)))
                .toList();
    }

    /** The keys of this and of another, in order. */
    public List<PotKey> keysWith(PotEntries other) {
        return Stream.concat(all.keySet().stream(), other.all.keySet().stream())
                .distinct()
                .sorted(Comparator.comparingInt(PotKey::session).thenComparing(PotKey::name))
                .toList();
    }

    public boolean names(BowlerId bowler) {
        return all.values().stream().anyMatch(entrants -> entrants.countOf(bowler) > 0);
    }
}
