package alley.competition.roster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A value that changes during a season. Each entry holds until the next begins. */
public record Dated<T>(List<Entry<T>> entries) {
    public record Entry<T>(Since since, T value) {}

    public Dated {
        entries = List.copyOf(entries);
    }

    public static <T> Dated<T> none() {
        return new Dated<>(List.of());
    }

    public static <T> Dated<T> of(Since since, T value) {
        return new Dated<>(List.of(new Entry<>(since, value)));
    }

    /** The value of the latest entry that has begun. */
    public Optional<T> in(int week, Since.Calendar calendar) {
        List<Entry<T>> begun = before(week + 1, calendar).entries();
        return begun.isEmpty()
                ? Optional.empty()
                : Optional.of(begun.get(begun.size() - 1).value());
    }

    /** The entries that begin before a week, in order. */
    public Dated<T> before(int week, Since.Calendar calendar) {
        return new Dated<>(inOrder(calendar).stream()
                .filter(entry -> entry.since().weekIn(calendar) < week)
                .toList());
    }

    /** With an entry, in place of any that begins at the same moment. */
    public Dated<T> with(Since since, T value) {
        List<Entry<T>> more = new ArrayList<>(entries);
        more.removeIf(entry -> entry.since().equals(since));
        more.add(new Entry<>(since, value));
        return new Dated<>(more);
    }

    /**
     * With a change made from some moment on. What the change leaves alone goes on as it was dated.
     *
     * @param otherwise what is changed if nothing holds by then
     */
    public Dated<T> changedFrom(Since since, Since.Calendar calendar, T otherwise, UnaryOperator<T> change) {
        Comparator<Since> order = Since.order(calendar);
        T then = at(since, calendar).orElse(otherwise);
        List<Entry<T>> changed = new ArrayList<>();
        for (Entry<T> entry : with(since, then).entries()) {
            boolean reached = order.compare(entry.since(), since) >= 0;
            changed.add(reached ? new Entry<>(entry.since(), change.apply(entry.value())) : entry);
        }
        return new Dated<>(changed).tidied(calendar);
    }

    /** This and another as one. Where both have begun, their values are combined. */
    public Dated<T> combinedWith(Dated<T> other, Since.Calendar calendar, BinaryOperator<T> combine) {
        Dated<T> combined = none();
        for (Entry<T> entry :
                Stream.concat(entries.stream(), other.entries.stream()).toList()) {
            Stream<T> begun = Stream.of(this, other).flatMap(each -> each.at(entry.since(), calendar).stream());
            combined = combined.with(entry.since(), begun.reduce(combine).orElseThrow());
        }
        return combined.tidied(calendar);
    }

    /** The value that holds at a moment. */
    public Optional<T> at(Since moment, Since.Calendar calendar) {
        Optional<T> value = Optional.empty();
        for (Entry<T> entry : inOrder(calendar)) {
            if (Since.order(calendar).compare(entry.since(), moment) <= 0) {
                value = Optional.of(entry.value());
            }
        }
        return value;
    }

    /** With each change that begins in this week or later put off by a week. The first value begins when it did. */
    public Dated<T> putOffFrom(int week) {
        List<Entry<T>> later = new ArrayList<>();
        for (Entry<T> entry : entries) {
            boolean moves = !later.isEmpty() && entry.since().week() >= week;
            later.add(moves ? new Entry<>(Since.week(entry.since().week() + 1), entry.value()) : entry);
        }
        return new Dated<>(later);
    }

    /** In order, and without the entries that change nothing. */
    public Dated<T> tidied(Since.Calendar calendar) {
        List<Entry<T>> kept = new ArrayList<>();
        for (Entry<T> entry : inOrder(calendar)) {
            if (kept.isEmpty() || !kept.get(kept.size() - 1).value().equals(entry.value())) {
                kept.add(entry);
            }
        }
        return new Dated<>(kept);
    }

    private List<Entry<T>> inOrder(Since.Calendar calendar) {
        return entries.stream()
                .sorted(Comparator.comparing(Entry::since, Since.order(calendar)))
                .toList();
    }
}
