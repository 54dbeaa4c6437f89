package alley.app.games;

import static java.util.Objects.requireNonNull;

import alley.app.store.Sql;
import alley.app.text.Problem;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Rules;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The append-only log of every match. A match is folded from it, and the fold is cached. */
public final class MatchLog {
    private static final int MOST_CHANGES = 5_000;

    private static final int CACHED = 1_000;

    private final Map<String, Folded> cache = Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
        private static final long serialVersionUID = 1;

        @Override
        protected boolean removeEldestEntry(Map.Entry<String, Folded> eldest) {
            return size() > CACHED;
        }
    });

    /** A fold, with what it was made from. The time of its last event tells it from a restored match at that version. */
    private record Folded(StoredMatch match, long names, long changed) {}

    private record Head(String series, int number, String lane, long started, int version, long changed, long names) {}

    private record Logged(long at, String event) {}

    /** Where a new match goes. The request is the key that makes a repeated start harmless. */
    public record Place(
            String id,
            String seriesId,
            int number,
            String lane,
            @Nullable String request) {}

    /** Only what is committed may be cached, so a transaction reads a match before it appends to it, and not after. */
    public Optional<StoredMatch> find(Sql sql, String id) {
        return sql.first(
                        "SELECT series, number, lane, started, version, changed, revision FROM match, names_revision WHERE id = ?",
                        row -> new Head(
                                row.getString(1),
                                row.getInt(2),
                                row.getString(3),
                                row.getLong(4),
                                row.getInt(5),
                                row.getLong(6),
                                row.getLong(7)),
                        id)
                .map(head -> fold(sql, id, head));
    }

    private StoredMatch fold(Sql sql, String id, Head head) {
        Folded known = cache.get(id);
        boolean sameNames = known != null && known.names() == head.names();
        if (known != null
                && sameNames
                && known.match().version() == head.version()
                && known.changed() == head.changed()) {
            return known.match();
        }
        Events events = new Events(sql, 0);
        StoredMatch match = known != null
                        && sameNames
                        && known.match().version() < head.version()
                        && timeOf(sql, id, known.match().version()) == known.changed()
                ? known.match()
                : null;
        for (Logged logged : sql.list(
                "SELECT at, event FROM match_event WHERE match = ? AND version > ? ORDER BY version",
                row -> new Logged(row.getLong(1), row.getString(2)),
                id,
                match == null ? -1 : match.version())) {
            match = match == null
                    ? new StoredMatch(
                            id,
                            head.series(),
                            head.number(),
                            head.lane(),
                            Instant.ofEpochMilli(head.started()),
                            0,
                            events.readStart(logged.event()),
                            null,
                            List.of())
                    : match.after(events.read(logged.event()), Instant.ofEpochMilli(logged.at()));
        }
        cache.put(id, new Folded(requireNonNull(match), head.names(), head.changed()));
        return match;
    }

    private static long timeOf(Sql sql, String id, int version) {
        return sql.number("SELECT at FROM match_event WHERE match = ? AND version = ?", id, version);
    }

    public StoredMatch start(Sql sql, Place place, Rules rules, List<Player> lineUp, Instant at) {
        Events events = new Events(sql, at.toEpochMilli());
        String event = events.start(rules, Match.start(rules, lineUp).players());
        Match match = events.readStart(event);
        sql.run(
                "INSERT INTO match (id, series, number, lane, started, request, version, changed, complete) VALUES (?, ?, ?, ?, ?, ?, 0, ?, 0)",
                place.id(),
                place.seriesId(),
                place.number(),
                place.lane(),
                at.toEpochMilli(),
                place.request(),
                at.toEpochMilli());
        insert(sql, place.id(), 0, at, event, null);
        return new StoredMatch(
                place.id(), place.seriesId(), place.number(), place.lane(), at, 0, match, null, List.of());
    }

    /** Applies the change as it will be read back, so that nothing is logged that a later fold would refuse. */
    public StoredMatch append(Sql sql, StoredMatch match, Change change, @Nullable String request, Instant at) {
        if (match.version() >= MOST_CHANGES) {
            throw new Problem("lanes.too-many-changes", MOST_CHANGES);
        }
        Events events = new Events(sql, at.toEpochMilli());
        String event = events.write(change);
        StoredMatch next = match.after(events.read(event), Instant.ofEpochMilli(at.toEpochMilli()));
        insert(sql, match.id(), next.version(), at, event, request);
        sql.run(
                "UPDATE match SET version = ?, changed = ?, complete = ? WHERE id = ?",
                next.version(),
                at.toEpochMilli(),
                next.match().isComplete(),
                match.id());
        new Games(sql).follow(match, next);
        return next;
    }

    private static void insert(Sql sql, String id, int version, Instant at, String event, @Nullable String request) {
        sql.run(
                "INSERT INTO match_event (match, version, at, event, request) VALUES (?, ?, ?, ?, ?)",
                id,
                version,
                at.toEpochMilli(),
                event,
                request);
    }
}
