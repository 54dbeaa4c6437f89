package alley.competition.sidegames;

import alley.competition.roster.BowlerId;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Who has entered a side game or an optional event, and how they were drawn.
 *
 * @param counts how many entries each has
 * @param draw each bracket's eight in their order, or each pair. It is empty until there has been a draw.
 */
public record PotEntrants(Map<BowlerId, Integer> counts, Optional<List<List<BowlerId>>> draw) {
    public static final PotEntrants NOBODY = new PotEntrants(Map.of(), Optional.empty());

    public PotEntrants {
        Map<BowlerId, Integer> inOrder = new TreeMap<>(Comparator.comparingLong(BowlerId::value));
        inOrder.putAll(counts);
        inOrder.values().removeIf(count -> count == 0);
        counts = Collections.unmodifiableMap(new LinkedHashMap<>(inOrder));
        draw = draw.map(groups -> groups.stream().map(List::copyOf).toList());
    }

    public int countOf(BowlerId bowler) {
        return counts.getOrDefault(bowler, 0);
    }

    public List<List<BowlerId>> groups() {
        return draw.orElse(List.of());
    }

    /** How many entries of each bowler have no place in the draw. */
    public Map<BowlerId, Integer> undrawn() {
        Map<BowlerId, Integer> left = new LinkedHashMap<>(counts);
        groups().forEach(group -> group.forEach(bowler -> left.merge(bowler, -1, Integer::sum)));
        left.values().removeIf(count -> count <= 0);
        return left;
    }

    /** Those who are twice in one group, or have two entries of their own in pairs. An odd one out borrows a score, not an entry. */
    public Set<BowlerId> drawnTwice() {
        Set<BowlerId> twice = new HashSet<>();
        Set<BowlerId> seen = new HashSet<>();
        for (List<BowlerId> group : groups()) {
            for (BowlerId bowler : group) {
                boolean inSecondPair = group.size() == 2 && !seen.add(bowler) && countOf(bowler) > 1;
                if (inSecondPair || group.indexOf(bowler) != group.lastIndexOf(bowler)) {
                    twice.add(bowler);
                }
            }
        }
        return twice;
    }

    /** With other counts for these bowlers. */
    public PotEntrants with(Map<BowlerId, Integer> changed) {
        Map<BowlerId, Integer> all = new HashMap<>(counts);
        all.putAll(changed);
        return new PotEntrants(all, draw);
    }

    /** With more groups after those that were drawn before. */
    public PotEntrants drawn(List<List<BowlerId>> more) {
        return new PotEntrants(
                counts,
                Optional.of(Stream.concat(groups().stream(), more.stream()).toList()));
    }

    public PotEntrants withIds(UnaryOperator<BowlerId> today) {
        Map<BowlerId, Integer> merged = new HashMap<>();
        counts.forEach((bowler, count) -> merged.merge(today.apply(bowler), count, Integer::sum));
        return new PotEntrants(
                merged,
                draw.map(groups -> groups.stream()
                        .map(group -> group.stream().map(today).toList())
                        .toList()));
    }

    /** Those who have other entries than before, or have been drawn since. */
    public Set<BowlerId> changedFrom(PotEntrants before) {
        Set<BowlerId> changed = new HashSet<>(countsChangedFrom(before).keySet());
        Map<BowlerId, Integer> were = before.undrawn();
        Map<BowlerId, Integer> are = undrawn();
        counts.keySet().stream()
                .filter(bowler -> !Objects.equals(were.get(bowler), are.get(bowler)))
                .forEach(changed::add);
        return changed;
    }

    /** The counts of those whose count was another before, with 0 for those who have withdrawn. */
    public Map<BowlerId, Integer> countsChangedFrom(PotEntrants before) {
        Map<BowlerId, Integer> changed = new LinkedHashMap<>();
        Stream.concat(before.counts.keySet().stream(), counts.keySet().stream())
                .filter(bowler -> before.countOf(bowler) != countOf(bowler))
                .forEach(bowler -> changed.put(bowler, countOf(bowler)));
        return changed;
    }
}
