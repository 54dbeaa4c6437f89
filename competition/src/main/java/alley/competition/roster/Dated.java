package alley.competition.roster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A value that changes during a season. Each entry holds until the next begins. */
public record Dated<T>(List<DatedValue<T>> entries) {
    public record DatedValue<T>(StartsFrom since, T value) {}

    public Dated {
        entries = List.copyOf(entries);
    }

    public static <T> Dated<T> none() {
        return new Dated<>(List.of());
    }

    public static <T> Dated<T> of(StartsFrom since, T value) {
        return new Dated<>(List.of(new DatedValue<>(since, value)));
    }

    /** Returns the value of the latest entry that has begun by a session. */
    public Optional<T> in(int session, StartsFrom.Calendar calendar) {
        List<DatedValue<T>> begun = before(session + 1, calendar).entries();
        return begun.isEmpty()
                ? Optional.empty()
                : Optional.of(begun.get(begun.size() - 1).value());
    }

    public Dated<T> before(int session, StartsFrom.Calendar calendar) {
        return new Dated<>(inOrder(calendar).stream()
                .filter(entry -> entry.since().sessionIn(calendar) < session)
                .toList());
    }

    /** Adds an entry, replacing any entry that has the same start. */
    public Dated<T> with(StartsFrom since, T value) {
        List<DatedValue<T>> more = new ArrayList<>(entries);
        more.removeIf(entry -> entry.since().equals(since));
        more.add(new DatedValue<>(since, value));
        return new Dated<>(more);
    }

    /**
     * Applies a change to the value in force at {@code since} and to every later entry, which keeps its start.
     *
     * @param otherwise the value to change if no entry has begun by then
     */
    public Dated<T> changedFrom(StartsFrom since, StartsFrom.Calendar calendar, T otherwise, UnaryOperator<T> change) {
        Comparator<StartsFrom> order = StartsFrom.order(calendar);
        T then = at(since, calendar).orElse(otherwise);
        List<DatedValue<T>> changed = new ArrayList<>();
        for (DatedValue<T> entry : with(since, then).entries()) {
            boolean reached = order.compare(entry.since(), since) >= 0;
            changed.add(reached ? new DatedValue<>(entry.since(), change.apply(entry.value())) : entry);
        }
        return new Dated<>(changed).tidied(calendar);
    }

    /** Merges two timelines. Wherever both have a value, the two values are combined. */
    public Dated<T> combinedWith(Dated<T> other, StartsFrom.Calendar calendar, BinaryOperator<T> combine) {
        Dated<T> combined = none();
        List<DatedValue<T>> all = new ArrayList<>(entries);
        all.addAll(other.entries);
        for (DatedValue<T> entry : all) {
            Stream<T> begun = Stream.of(this, other).flatMap(each -> each.at(entry.since(), calendar).stream());
            combined = combined.with(entry.since(), begun.reduce(combine).orElseThrow());
        }
        return combined.tidied(calendar);
    }

    public Optional<T> at(StartsFrom moment, StartsFrom.Calendar calendar) {
        Optional<T> value = Optional.empty();
        for (DatedValue<T> entry : inOrder(calendar)) {
            if (StartsFrom.order(calendar).compare(entry.since(), moment) <= 0) {
                value = Optional.of(entry.value());
            }
        }
        return value;
    }

    /** Delays by one session each entry that begins in this session or later, except the first entry. */
    public Dated<T> putOffFrom(int session) {
        List<DatedValue<T>> later = new ArrayList<>();
        for (DatedValue<T> entry : entries) {
            boolean moves = !later.isEmpty() && entry.since().session() >= session;
            later.add(moves ? new DatedValue<>(StartsFrom.session(entry.since().session() + 1), entry.value()) : entry);
        }
        return new Dated<>(later);
    }

    /** Sorts the entries, and drops each entry that repeats the previous value. */
    public Dated<T> tidied(StartsFrom.Calendar calendar) {
        List<DatedValue<T>> kept = new ArrayList<>();
        for (DatedValue<T> entry : inOrder(calendar)) {
            if (kept.isEmpty() || !kept.get(kept.size() - 1).value().equals(entry.value())) {
                kept.add(entry);
            }
        }
        return new Dated<>(kept);
    }

    private List<DatedValue<T>> inOrder(StartsFrom.Calendar calendar) {
        return entries.stream()
                .sorted(Comparator.comparing(DatedValue::since, StartsFrom.order(calendar)))
                .toList();
    }
}
