package alley.app.competitions.log;

import alley.app.games.Bowlers;
import alley.app.games.MatchLog;
import alley.app.games.StoredMatch;
import alley.app.store.Caches;
import alley.app.store.Sql;
import alley.bowling.Match;
import alley.competition.Competition;
import alley.competition.Season;
import alley.competition.cards.LaneSeries;
import alley.competition.log.Log;
import alley.competition.settings.CommonSettings;
import com.github.benmanes.caffeine.cache.Cache;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/** Joins a competition to its series on the lanes. It only reads. */
public final class Seasons {
    private final MatchLog matches;
    private final Cache<Version, LaneSeries> cache = Caches.ofAtMost(20_000);

    /** Changes with any game of a series, and with any merge. */
    private record Version(String series, int games, long changes, long changed, long names) {}

    private final Cache<List<Long>, Shared> shared = Caches.ofAtMost(12);

    /** A season with all that it was made from. A log is the same object until it grows. */
    private record Shared(Log log, long names, Map<String, LaneSeries> lanes, Season season) {}

    public Seasons(MatchLog matches) {
        this.matches = matches;
    }

    /** The season with the lanes of every week that is not published, and of these weeks too. */
    public Season of(Sql sql, Competition competition, Set<Integer> also) {
        return with(sql, competition, week -> week > competition.published() || also.contains(week));
    }

    /** The same for readers. It is one object, with all that has been worked out from it, until a result or a name changes. */
    public Season shared(Sql sql, long id, Log log, int also) {
        Competition competition = log.competition();
        Map<String, LaneSeries> lanes = lanes(sql, competition, week -> week > competition.published() || week == also);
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
                                : new Shared(log, names, lanes, new Season(competition, lanes)))
                .season();
    }

    /** The season with the lanes of some weeks, which are the only ones that may then be counted. */
    public Season with(Sql sql, Competition competition, IntPredicate weeks) {
        return new Season(competition, lanes(sql, competition, weeks));
    }

    private Map<String, LaneSeries> lanes(Sql sql, Competition competition, IntPredicate weeks) {
        Map<String, LaneSeries> lanes = new HashMap<>();
        competition
                .cards()
                .filter(card -> weeks.test(card.week()))
                .flatMap(card -> card.series().stream())
                .forEach(series -> lanes.computeIfAbsent(series, same -> lanes(sql, series)));
        return lanes;
    }

    public LaneSeries lanes(Sql sql, String series) {
        Version version = sql.first(
                        "SELECT count(*), sum(version), max(changed), revision FROM match, names_revision WHERE series = ?",
                        row -> new Version(series, row.getInt(1), row.getLong(2), row.getLong(3), row.getLong(4)),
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
