package alley.pocket.book;

import static java.util.stream.Collectors.counting;

import alley.scoresheet.details.Detail;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All the games stored on the phone, held in memory and indexed by uid, score sheet and night. */
public final class Book {
    private static final int MOST_KNOWN = 200;
    private static final Comparator<Line> IN_A_NIGHT = Comparator.<Line>comparingInt(
                    line -> line.seat().number())
            .thenComparingDouble(line -> line.seat().begun())
            .thenComparingInt(line -> line.seat().order())
            .thenComparing(Line::uid);

    private final Map<String, Line> lines = new HashMap<>();
    private final Map<String, List<Line>> sheets = new HashMap<>();
    private final SortedMap<String, List<Line>> nights = new TreeMap<>();
    // Two caches that put() keeps up to date, so that no tap has to scan all games. Null means not yet calculated.
    private Line.@Nullable Seat latest;
    private @Nullable Recent recent;

    private record Recent(double since, Map<String, Line> lines) {
        void follow(Line line) {
            if (line.counts() && line.changed() > since) {
                lines.put(line.uid(), line);
            } else {
                lines.remove(line.uid());
            }
        }
    }

    public void put(Line line) {
        Line old = lines.put(line.uid(), line);
        if (old != null && !old.deleted()) {
            group(sheets, old.seat().sheet()).remove(old);
            group(nights, old.date()).remove(old);
        }
        if (!line.deleted()) {
            group(sheets, line.seat().sheet()).add(line);
            List<Line> night = group(nights, line.date());
            int place = Collections.binarySearch(night, line, IN_A_NIGHT);
            night.add(place < 0 ? -place - 1 : place, line);
        }
        if (latest != null
                && !line.deleted()
                && line.seat().begun() >= latest.begun()
                && line.seat().begun() > 0) {
            latest = line.seat();
        } else if (latest != null && old != null && old.seat().sheet().equals(latest.sheet())) {
            latest = null;
        }
        if (recent != null) {
            recent.follow(line);
        }
    }

    private static List<Line> group(Map<String, List<Line>> groups, String key) {
        return groups.computeIfAbsent(key, each -> new ArrayList<>());
    }

    /** Returns the line with this uid, even if the line is deleted. */
    public @Nullable Line line(String uid) {
        return lines.get(uid);
    }

    public int size() {
        return lines.size();
    }

    public Optional<Scorecard> sheet(String id) {
        List<Line> seated = new ArrayList<>(sheets.getOrDefault(id, List.of()));
        seated.sort(Comparator.comparingInt(line -> line.seat().order()));
        return seated.isEmpty() ? Optional.empty() : Optional.of(new Scorecard(seated));
    }

    /** Returns the game that was begun last on this phone. */
    public Optional<Scorecard> latest() {
        if (latest == null) {
            Line.Seat last = new Line.Seat("", 0, 0, 0);
            for (Line line : lines.values()) {
                last = !line.deleted() && line.seat().begun() > last.begun() ? line.seat() : last;
            }
            latest = last;
        }
        return sheet(latest.sheet());
    }

    /** Returns the games that have changed on this phone since a moment, leaving out deleted and empty games. */
    public Collection<Line> changedSince(double moment) {
        if (recent == null || recent.since() != moment) {
            recent = new Recent(moment, new HashMap<>());
            lines.values().forEach(recent::follow);
        }
        return recent.lines().values();
    }

    /** Returns a night's games that have been begun, in order. */
    public List<Scorecard> night(String date) {
        Set<String> ids = new LinkedHashSet<>();
        addCounting(nights.getOrDefault(date, List.of()), new ArrayList<>())
                .forEach(line -> ids.add(line.seat().sheet()));
        List<Scorecard> night = new ArrayList<>();
        ids.forEach(id -> sheet(id).ifPresent(night::add));
        return night;
    }

    /** Returns every game that is begun and not deleted, the oldest first. */
    public List<Line> record() {
        List<Line> record = new ArrayList<>(lines.size());
        for (List<Line> night : nights.values()) {
            addCounting(night, record);
        }
        return record;
    }

    /** Returns a bowler's lines, begun or not, in no particular order. */
    public List<Line> of(String name) {
        List<Line> own = new ArrayList<>();
        for (Line line : lines.values()) {
            if (!line.deleted() && line.name().equals(name)) {
                own.add(line);
            }
        }
        return own;
    }

    private static List<Line> addCounting(List<Line> lines, List<Line> counting) {
        for (Line line : lines) {
            if (line.counts()) {
                counting.add(line);
            }
        }

        return counting;
    }

    /** Returns the last game of {@link #record()}, without building that list. */
    public Optional<Line> newest() {
        for (SortedMap<String, List<Line>> earlier = nights;
                !earlier.isEmpty();
                earlier = nights.headMap(earlier.lastKey())) {
            List<Line> night = addCounting(group(nights, earlier.lastKey()), new ArrayList<>());
            if (!night.isEmpty()) {
                return Optional.of(night.get(night.size() - 1));
            }
        }
        return Optional.empty();
    }

    /** Returns the bowlers' names, starting with the bowler who has the most games. */
    public List<String> names() {
        Map<String, Integer> games = new HashMap<>();
        for (Line line : lines.values()) {
            if (line.counts()) {
                games.merge(line.name(), 1, Integer::sum);
            }
        }
        List<String> names = new ArrayList<>(games.keySet());
        names.sort(Comparator.<String>comparingInt(name -> -games.getOrDefault(name, 0))
                .thenComparing(Comparator.naturalOrder()));
        return names;
    }

    /** Returns the distinct values of each detail in the lines, the latest first. Only the latest note is included. */
    public static Map<Detail, List<String>> known(List<Line> lines) {
        Map<Detail, List<String>> known = new HashMap<>();
        for (Detail detail : Detail.ALL) {
            Map<String, String> values = new LinkedHashMap<>();
            Set<String> seen = new HashSet<>();
            int most = detail == Detail.NOTE ? 1 : MOST_KNOWN;
            for (int at = lines.size() - 1; at >= 0 && values.size() < most; at--) {
                String value = lines.get(at).details().get(detail);
                if (!value.isEmpty() && seen.add(value)) {
                    values.putIfAbsent(value.toLowerCase(Locale.ROOT), value);
                }
            }
            known.put(detail, new ArrayList<>(values.values()));
        }
        return known;
    }
}
