package alley.app.games;

import static java.util.Objects.requireNonNull;

import alley.app.store.Caches;
import alley.app.store.Sql;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.bowling.Match;
import alley.bowling.series.MatchChange;
import alley.bowling.series.Series;
import com.github.benmanes.caffeine.cache.Cache;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The append-only event log of all matches. A match is rebuilt by replaying its events, and is then cached. */
public final class MatchLog {
    private static final int MAX_CHANGES = 5_000;

    private final Cache<String, CachedMatch> cache = Caches.ofAtMost(1_000);

    /** A cached match. The time of its last event distinguishes it from a restored match with the same version. */
    private record CachedMatch(StoredMatch match, long namesRevision, long changed) {}

    private record MatchHeader(
            String series, int number, String lane, long started, int version, long changed, long namesRevision) {}

    private record LoggedMatchEvent(long at, String event) {}

    /** The identity and lane of a new match. The request is an idempotency key, which makes a repeated start safe. */
    public record NewMatchIdentity(
            String id,
            String seriesId,
            int number,
            String lane,
            @Nullable String request) {}

    public Optional<StoredMatch> find(Sql sql, String id) {
        String query =
                "SELECT series, number, lane, started, version, changed, revision FROM match, names_revision WHERE id = ?";
        Sql.RowMapper<MatchHeader> reader = row -> new MatchHeader(
                row.getString(1),
                row.getInt(2),
                row.getString(3),
                row.getLong(4),
                row.getInt(5),
                row.getLong(6),
                row.getLong(7));
        return sql.first(query, reader, id).map(head -> replay(sql, id, head).onLane(head.lane()));
    }

    /** Finds a game of a series by its number, counted from 1. */
    public Optional<StoredMatch> find(Sql sql, String seriesId, int number) {
        return sql.text("SELECT id FROM match WHERE series = ? AND number = ?", seriesId, number)
                .flatMap(id -> find(sql, id));
    }

    /** Returns the first games of a series, in order. */
    public List<StoredMatch> games(Sql sql, String seriesId, int most) {
        List<String> ids =
                sql.texts("SELECT id FROM match WHERE series = ? AND number <= ? ORDER BY number", seriesId, most);
        return ids.stream().map(id -> find(sql, id).orElseThrow()).toList();
    }

    /** Returns the series up to and including the given match. */
    public Series seriesOf(Sql sql, StoredMatch match) {
        Series series = null;
        for (StoredMatch game : games(sql, match.seriesId(), match.number() - 1)) {
            series = series == null ? Series.of(game.match()) : series.then(game.match(), game.carried());
        }
        return series == null ? Series.of(match.match()) : series.then(match.match(), match.carried());
    }

    private StoredMatch replay(Sql sql, String id, MatchHeader head) {
        CachedMatch cached = cache.getIfPresent(id);
        StoredMatch match = null;
        if (cached != null && cached.namesRevision() == head.namesRevision()) {
            int version = cached.match().version();
            if (version == head.version() && cached.changed() == head.changed()) {
                return cached.match();
            }
            if (version < head.version() && timeOf(sql, id, version) == cached.changed()) {
                match = cached.match();
            }
        }
        MatchEventJson events = new MatchEventJson(sql, 0);
        for (LoggedMatchEvent logged : sql.list(
                "SELECT at, event FROM match_event WHERE match = ? AND version > ? ORDER BY version",
                row -> new LoggedMatchEvent(row.getLong(1), row.getString(2)),
                id,
                match == null ? -1 : match.version())) {
            match = match == null
                    ? started(id, head, logged.event(), events)
                    : match.after(events.read(logged.event()), Instant.ofEpochMilli(logged.at()));
        }
        CachedMatch replayed = new CachedMatch(requireNonNull(match), head.namesRevision(), head.changed());
        sql.afterCommit(() -> cache.put(id, replayed));
        return match;
    }

    private static StoredMatch started(String id, MatchHeader head, String event, MatchEventJson events) {
        return new StoredMatch(
                id,
                head.series(),
                head.number(),
                head.lane(),
                Instant.ofEpochMilli(head.started()),
                MatchEventJson.readCarried(event),
                0,
                events.readStart(event),
                null,
                CorrectedFrames.NONE);
    }

    private static long timeOf(Sql sql, String id, int version) {
        return sql.number("SELECT at FROM match_event WHERE match = ? AND version = ?", id, version);
    }

    /**
     * Logs a new match.
     *
     * @param carried for each player, the id of the series line that the player continues
     */
    public StoredMatch start(Sql sql, NewMatchIdentity place, Match match, List<Integer> carried, Instant at) {
        String event = new MatchEventJson(sql, at.toEpochMilli()).start(match.rules(), match.players(), carried);
        sql.run("""
                INSERT INTO match (id, series, number, lane, started, request, version, changed, complete)
                VALUES (?1, ?2, ?3, ?4, ?5, ?6, 0, ?5, 0)""", place.id(), place.seriesId(), place.number(), place.lane(), at.toEpochMilli(), place.request());
        insert(sql, place.id(), 0, at, event, null);
        return find(sql, place.id()).orElseThrow();
    }

    /** Logs a change. The change is first applied in its stored form, so that a later replay cannot fail on it. */
    public StoredMatch append(Sql sql, StoredMatch match, MatchChange change, @Nullable String request, Instant at) {
        if (match.version() >= MAX_CHANGES) {
            throw new Problem(ErrorCode.TOO_MANY_CHANGES, "lanes.too-many-changes", MAX_CHANGES);
        }
        change.check(match.match());
        MatchEventJson events = new MatchEventJson(sql, at.toEpochMilli());
        String event = events.write(change);
        StoredMatch next = match.after(events.read(event), Instant.ofEpochMilli(at.toEpochMilli()));
        insert(sql, match.id(), next.version(), at, event, request);
        sql.run(
                "UPDATE match SET version = ?, changed = ?, complete = ? WHERE id = ?",
                next.version(),
                at.toEpochMilli(),
                next.match().isComplete(),
                match.id());
        return next;
    }

    /** Counts the balls that were rolled after the given version of a match. */
    public long ballsSince(Sql sql, String matchId, int version) {
        return sql.number(
                "SELECT count(*) FROM match_event WHERE match = ? AND version > ? AND event ->> 'kind' = 'roll'",
                matchId,
                version);
    }

    public void move(Sql sql, String seriesId, String lane) {
        sql.run("UPDATE match SET lane = ? WHERE series = ?", lane, seriesId);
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
