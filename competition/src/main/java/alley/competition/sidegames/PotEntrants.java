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
 * The bowlers who have entered a side game or an optional event, and their draw.
 *
 * @param counts the number of entries of each bowler
 * @param draw the eight bowlers of each bracket in order, or the pairs; empty until the draw is made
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

    /** Returns how many entries of each bowler have no place in the draw. */
    public Map<BowlerId, Integer> undrawn() {
        Map<BowlerId, Integer> left = new LinkedHashMap<>(counts);
        groups().forEach(group -> group.forEach(bowler -> left.merge(bowler, -1, Integer::sum)));
        left.values().removeIf(count -> count <= 0);
        return left;
    }

    /** Returns the bowlers who are in one group twice, or entered in two pairs. Lending a score does not count. */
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

    /** Returns a copy in which the given bowlers have new numbers of entries. */
    public PotEntrants with(Map<BowlerId, Integer> changed) {
        Map<BowlerId, Integer> all = new HashMap<>(counts);
        all.putAll(changed);
        return new PotEntrants(all, draw);
    }

    /** Returns a copy with more groups added to the end of the draw. */
    public PotEntrants drawn(List<List<BowlerId>> more) {
        List<List<BowlerId>> all =
                Stream.concat(groups().stream(), more.stream()).toList();
        return new PotEntrants(counts, Optional.of(all));
    }

    public PotEntrants withIds(UnaryOperator<BowlerId> currentId) {
        Map<BowlerId, Integer> merged = new HashMap<>();
        counts.forEach((bowler, count) -> merged.merge(currentId.apply(bowler), count, Integer::sum));
        UnaryOperator<List<BowlerId>> renamed =
                group -> group.stream().map(currentId).toList();
        return new PotEntrants(
                merged, draw.map(groups -> groups.stream().map(renamed).toList()));
    }

    /** Returns the bowlers whose number of entries has changed, or who have been drawn since. */
    public Set<BowlerId> changedFrom(PotEntrants before) {
        Set<BowlerId> changed = new HashSet<>(countsChangedFrom(before).keySet());
        Map<BowlerId, Integer> were = before.undrawn();
        Map<BowlerId, Integer> are = undrawn();
        counts.keySet().stream()
                .filter(bowler -> !Objects.equals(were.get(bowler), are.get(bowler)))
                .forEach(changed::add);
        return changed;
    }

    /** Returns the new number of entries of each bowler whose number changed, with 0 for a withdrawal. */
    public Map<BowlerId, Integer> countsChangedFrom(PotEntrants before) {
        Map<BowlerId, Integer> changed = new LinkedHashMap<>();
        Stream.concat(before.counts.keySet().stream(), counts.keySet().stream())
                .filter(bowler -> before.countOf(bowler) != countOf(bowler))
                .forEach(bowler -> changed.put(bowler, countOf(bowler)));
        return changed;
    }
}
