package alley.pocket.book;

import static java.util.stream.Collectors.counting;

import alley.scoresheet.details.Detail;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every line on the phone. It holds only what has been stored. */
public final class Book {
    private static final int MOST_KNOWN = 200;
    private static final Comparator<Line> IN_ORDER = Comparator.comparing(Line::date)
            .thenComparingInt(line -> line.seat().number())
            .thenComparingDouble(line -> line.seat().begun())
            .thenComparingInt(line -> line.seat().order())
            .thenComparing(Line::uid);

    private final Map<String, Line> lines = new HashMap<>();
    private final Map<String, List<Line>> sheets = new HashMap<>();
    private final Map<String, List<Line>> nights = new HashMap<>();
    private @Nullable String latest;

    public void put(Line line) {
        Line old = lines.put(line.uid(), line);
        if (old != null && !old.deleted()) {
            group(sheets, old.seat().sheet()).remove(old);
            group(nights, old.date()).remove(old);
        }
        if (!line.deleted()) {
            group(sheets, line.seat().sheet()).add(line);
            group(nights, line.date()).add(line);
        }
        if (old == null || old.deleted() != line.deleted() || !old.seat().equals(line.seat())) {
            latest = null;
        }
    }

    private static List<Line> group(Map<String, List<Line>> groups, String key) {
        return groups.computeIfAbsent(key, each -> new ArrayList<>());
    }

    /** The line with this uid, even if it is deleted. */
    public @Nullable Line line(String uid) {
        return lines.get(uid);
    }

    public int size() {
        return lines.size();
    }

    public Optional<Sheet> sheet(String id) {
        List<Line> seated = new ArrayList<>(sheets.getOrDefault(id, List.of()));
        seated.sort(Comparator.comparingInt(line -> line.seat().order()));
        return seated.isEmpty() ? Optional.empty() : Optional.of(new Sheet(seated));
    }

    /** The game that was begun last on this phone. */
    public Optional<Sheet> latest() {
        if (latest == null) {
            Line.Seat last = new Line.Seat("", 0, 0, 0);
            for (Line line : lines.values()) {
                last = !line.deleted() && line.seat().begun() > last.begun() ? line.seat() : last;
            }
            latest = last.sheet();
        }
        return sheet(latest);
    }

    /** A night's games that have been begun, in order. */
    public List<Sheet> night(String date) {
        Set<String> ids = new LinkedHashSet<>();
        counting(nights.getOrDefault(date, List.of()))
                .forEach(line -> ids.add(line.seat().sheet()));
        List<Sheet> night = new ArrayList<>();
        ids.forEach(id -> sheet(id).ifPresent(night::add));
        return night;
    }

    /** The record, the oldest game first. */
    public List<Line> record() {
        List<String> dates = new ArrayList<>(nights.keySet());
        Collections.sort(dates);
        List<Line> record = new ArrayList<>(lines.size());
        dates.forEach(date -> record.addAll(counting(group(nights, date))));
        return record;
    }

    /** Every line that is not deleted, begun or not, in no order. */
    public List<Line> all() {
        List<Line> all = new ArrayList<>(lines.size());
        sheets.values().forEach(all::addAll);
        return all;
    }

    private static List<Line> counting(List<Line> lines) {
        List<Line> counting = new ArrayList<>(lines);
        counting.removeIf(line -> !line.counts());
        counting.sort(IN_ORDER);
        return counting;
    }

    /** The bowlers, whoever has most games first. */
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

    /** The values that each detail has in some lines, the latest first, and of a note only one. */
    public static Map<Detail, List<String>> known(List<Line> lines) {
        Map<Detail, List<String>> known = new HashMap<>();
        for (Detail detail : Detail.ALL) {
            Map<String, String> values = new LinkedHashMap<>();
            String before = "";
            for (int at = lines.size() - 1; at >= 0 && values.size() < (detail == Detail.NOTE ? 1 : MOST_KNOWN); at--) {
                String value = lines.get(at).details().get(detail);
                if (!value.isEmpty() && !value.equals(before)) {
                    values.putIfAbsent(value.toLowerCase(Locale.ROOT), value);
                }
                before = value;
            }
            known.put(detail, new ArrayList<>(values.values()));
        }
        return known;
    }
}
