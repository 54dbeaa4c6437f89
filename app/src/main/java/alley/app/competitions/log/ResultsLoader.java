package alley.app.competitions.log;

import alley.app.games.Bowlers;
import alley.app.games.MatchLog;
import alley.app.games.StoredMatch;
import alley.app.store.Caches;
import alley.app.store.Sql;
import alley.bowling.Match;
import alley.competition.cards.LaneSeries;
import alley.competition.core.Competition;
import alley.competition.core.Results;
import alley.competition.log.ChangeLog;
import alley.competition.settings.CommonSettings;
import com.github.benmanes.caffeine.cache.Cache;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/** Joins a competition to its series on the lanes. It only reads. */
public final class ResultsLoader {
    private final MatchLog matches;
    private final Cache<SeriesVersion, LaneSeries> cache = Caches.ofAtMost(20_000);

    /** Changes with any game of a series, and with any merge. */
    private record SeriesVersion(String series, int games, long changes, long changed, long names) {}

    private final Cache<List<Long>, CachedResults> shared = Caches.ofAtMost(12);

    /** A season with all that it was made from. A log is the same object until it grows. */
    private record CachedResults(ChangeLog log, long names, Map<String, LaneSeries> lanes, Results results) {}

    public ResultsLoader(MatchLog matches) {
        this.matches = matches;
    }

    /** The season with the lanes of every week that is not published, and of these weeks too. */
    public Results of(Sql sql, Competition competition, Set<Integer> also) {
        return with(sql, competition, session -> session > competition.published() || also.contains(session));
    }

    /** The same for readers. It is one object, with all that has been worked out from it, until a result or a name changes. */
    public Results shared(Sql sql, long id, ChangeLog log, int also) {
        Competition competition = log.competition();
        Map<String, LaneSeries> lanes =
                lanes(sql, competition, session -> session > competition.published() || session == also);
        lanes.replaceAll((series, games) -> games.settled());
        long names = Bowlers.revision(sql);
        return shared.asMap()
                .compute(
                        List.of(id, also > competition.published() ? 0L : also),
                        (key, known) -> known != null
                                        && known.log().equals(log)
                                        && known.names() == names
                                        && known.lanes().equals(lanes)
                                ? known
                                : new CachedResults(log, names, lanes, new Results(competition, lanes)))
                .results();
    }

    /** The season with the lanes of some weeks, which are the only ones that may then be counted. */
    public Results with(Sql sql, Competition competition, IntPredicate sessions) {
        return new Results(competition, lanes(sql, competition, sessions));
    }

    private Map<String, LaneSeries> lanes(Sql sql, Competition competition, IntPredicate sessions) {
        Map<String, LaneSeries> lanes = new HashMap<>();
        competition
                .cards()
                .filter(card -> sessions.test(card.session()))
                .flatMap(card -> card.series().stream())
                .forEach(series -> lanes.computeIfAbsent(series, same -> lanes(sql, series)));
        return lanes;
    }

    public LaneSeries lanes(Sql sql, String series) {
        SeriesVersion version = sql.first(
                        "SELECT count(*), sum(version), max(changed), revision FROM match, names_revision WHERE series = ?",
                        row -> new SeriesVersion(series, row.getInt(1), row.getLong(2), row.getLong(3), row.getLong(4)),
                        series)
                .orElseThrow();
        LaneSeries known = cache.getIfPresent(version);
        if (known != null) {
            return known;
        }
        LaneSeries read = summary(
                sql,
                matches.games(sql, series, CommonSettings.GAMES.range().max()).stream()
                        .map(StoredMatch::match)
                        .toList());
        sql.afterCommit(() -> cache.put(version, read));
        return read;
    }

    public static LaneSeries summary(Sql sql, List<Match> games) {
        Map<Long, Long> today = new HashMap<>();
        return LaneSeries.of(
                games,
                logged -> today.computeIfAbsent(
                        logged, id -> Bowlers.find(sql, id).orElseThrow().id()));
    }
}
