package alley.app.lanes;

import alley.app.games.MatchLog;
import alley.app.games.StoredMatch;
import alley.app.store.Sql;
import alley.app.store.Store;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.bowling.series.Series;
import java.util.List;
import java.util.Optional;

/** Looks matches up and returns them as {@link Scoreboard}s. */
public record Scoreboards(Store store, MatchLog log, Organiser organiser) {

    /** Reports a change that any process has made to a match. */
    public record ChangedMatch(long serial, String matchId, String seriesId, String lane) {}

    public Scoreboard of(String matchId) {
        return store.read(sql -> of(sql, matchId));
    }

    public boolean has(String matchId) {
        return store.read(sql -> sql.number("SELECT count(*) FROM match WHERE id = ?", matchId)) > 0;
    }

    /** Returns a game of a series by its number, or the latest game for number 0. */
    public Scoreboard ofSeries(String seriesId, int number) {
        String query = "SELECT id FROM match WHERE series = ?1 AND ?2 IN (0, number) ORDER BY number DESC LIMIT 1";
        return first(query, seriesId, Math.max(0, number)).orElseThrow(Scoreboards::noSuchMatch);
    }

    /** Returns the most recently changed unfinished match on the lane, or on any lane if the name is blank. */
    public Optional<Scoreboard> unfinished(String lane) {
        String query = "SELECT id FROM match WHERE NOT complete AND ?1 IN ('', lane) ORDER BY changed DESC LIMIT 1";
        return first(query, lane.isBlank() ? "" : LaneNames.checked(lane));
    }

    /** Returns a page of all matches, newest first. */
    public List<Scoreboard> past(int skipped, int most) {
        return all("SELECT id FROM match ORDER BY serial DESC LIMIT ? OFFSET ?", most, skipped);
    }

    public long latestSerial() {
        return store.read(sql -> sql.number("SELECT max(serial) FROM match_event"));
    }

    public List<ChangedMatch> changedSince(long serial) {
        return store.read(sql -> sql.list(
                "SELECT e.serial, m.id, m.series, m.lane FROM match_event e JOIN match m ON m.id = e.match WHERE e.serial > ? ORDER BY 1",
                row -> new ChangedMatch(row.getLong(1), row.getString(2), row.getString(3), row.getString(4)),
                serial));
    }

    Scoreboard latest(Sql sql, String seriesId) {
        String id = sql.text("SELECT id FROM match WHERE series = ? ORDER BY number DESC LIMIT 1", seriesId)
                .orElseThrow(Scoreboards::noSuchMatch);
        return of(sql, id);
    }

    private Optional<Scoreboard> first(String query, Object... values) {
        return all(query, values).stream().findFirst();
    }

    private List<Scoreboard> all(String query, Object... values) {
        return store.read(
                sql -> sql.texts(query, values).stream().map(id -> of(sql, id)).toList());
    }

    static Problem noSuchMatch() {
        return new Problem(ErrorCode.NO_SUCH_MATCH, "lanes.no-such-match");
    }

    StoredMatch stored(Sql sql, String id) {
        return log.find(sql, id).orElseThrow(Scoreboards::noSuchMatch);
    }

    Scoreboard of(Sql sql, String id) {
        return of(sql, stored(sql, id));
    }

    Scoreboard of(Sql sql, StoredMatch match) {
        Series series = log.seriesOf(sql, match);
        Organiser.CompetitionTerms terms =
                organiser.termsOf(sql, match.seriesId(), series.games()).orElse(null);
        if (terms == null) {
            return new Scoreboard(match, series, 0, false, List.of());
        }
        Series scored = series.scoredAs(terms.games(), terms.gamesANight());
        return new Scoreboard(match, scored, terms.gamesANight(), terms.onPair(), terms.notes());
    }
}
