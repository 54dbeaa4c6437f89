package alley.app.competitions;

import static java.util.stream.Collectors.joining;

import alley.app.competitions.log.BowlerRecordUpdater;
import alley.app.competitions.log.CompetitionLog;
import alley.app.competitions.log.ResultsLoader;
import alley.app.competitions.rules.Numbers;
import alley.app.competitions.words.Labels;
import alley.app.games.Bowlers;
import alley.app.lanes.Organiser;
import alley.app.store.Caches;
import alley.app.store.Sql;
import alley.app.text.Message;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.competition.cards.Card;
import alley.competition.cards.LaneSeries;
import alley.competition.cards.Scorecard;
import alley.competition.core.Competition;
import alley.competition.core.LiveScore;
import alley.competition.core.Results;
import alley.competition.core.Standings;
import alley.competition.log.ChangeLog;
import alley.competition.roster.BowlerId;
import com.github.benmanes.caffeine.cache.Cache;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Gives a competition's series on the lanes their handicaps and points, and follows their finished games. */
public final class LiveSessions implements Organiser {
    private final CompetitionLog logs;
    private final ResultsLoader resultsLoader;
    private final BowlerRecordUpdater recordUpdater;
    // A board is drawn for every ball, so the weeks before are worked out once for each change to them.
    private final Cache<StandingsKey, Standings> earlierSessions = Caches.ofAtMost(50);

    private record SessionKey(long competition, int number) {}

    /** A log is the same object until it grows. The rest changes with any ball of an earlier week that is not published. */
    private record StandingsKey(ChangeLog log, int session, String lanes, long names) {}

    public LiveSessions(CompetitionLog logs, ResultsLoader resultsLoader, BowlerRecordUpdater recordUpdater) {
        this.logs = logs;
        this.resultsLoader = resultsLoader;
        this.recordUpdater = recordUpdater;
    }

    @Override
    public Optional<CompetitionTerms> termsOf(Sql sql, String seriesId, List<Match> games) {
        return sessionOf(sql, seriesId).map(session -> terms(sql, session, seriesId, games));
    }

    @Override
    public boolean isOnPair(Sql sql, String seriesId) {
        return sessionOf(sql, seriesId)
                .filter(session -> logs.find(sql, session.competition())
                        .competition()
                        .cardRules(session.number())
                        .meetsOnPairs())
                .isPresent();
    }

    @Override
    public boolean hasEntered(Sql sql, String seriesId, long bowler) {
        return sessionOf(sql, seriesId)
                .filter(session -> logs.find(sql, session.competition())
                        .competition()
                        .rosterIn(session.number())
                        .containsKey(new BowlerId(bowler)))
                .isPresent();
    }

    @Override
    public Optional<String> nameOf(Sql sql, String seriesId) {
        return sessionOf(sql, seriesId).map(session -> logs.name(sql, session.competition()));
    }

    @Override
    public Optional<Long> bowlerCalled(Sql sql, String seriesId, String name) {
        return sessionOf(sql, seriesId)
                .map(session -> resultsLoader.of(
                        sql, logs.find(sql, session.competition()).competition(), Set.of()))
                .flatMap(results -> Bowlers.findAmong(sql, name, id -> results.knows(new BowlerId(id))))
                .map(Bowler::id);
    }

    @Override
    public void follow(Sql sql, String seriesId) {
        sessionOf(sql, seriesId)
                .ifPresent(session -> recordUpdater.follow(
                        sql,
                        session.competition(),
                        logs.find(sql, session.competition()).competition(),
                        session.number()));
    }

    /** A series of a damaged competition goes on as anyone's does, so that the other lanes can still be shown. */
    private Optional<SessionKey> sessionOf(Sql sql, String seriesId) {
        return sql.first(
                        "SELECT competition, week FROM competition_series WHERE series = ?",
                        row -> new SessionKey(row.getLong(1), row.getInt(2)),
                        seriesId)
                .filter(session -> logs.readable(sql, session.competition()).isPresent());
    }

    /** Games beyond the night's are the bowlers' own. */
    private CompetitionTerms terms(Sql sql, SessionKey session, String seriesId, List<Match> games) {
        ChangeLog log = logs.find(sql, session.competition());
        Competition competition = log.competition();
        int gamesANight = competition.cardRules(session.number()).games();
        List<Match> counted = games.subList(0, Math.min(games.size(), gamesANight));
        LaneSeries lanes = ResultsLoader.summary(sql, counted);
        Map<String, LaneSeries> tonight = new HashMap<>(Map.of(seriesId, lanes));
        for (Card card : competition.cardsOf(session.number())) {
            if (card.series().equals(Optional.of(seriesId))) {
                MatchStarter.matchOf(competition, card)
                        .forEach(side -> side.series()
                                .ifPresent(series ->
                                        tonight.computeIfAbsent(series, other -> resultsLoader.lanes(sql, other))));
            }
        }
        List<Scorecard> cards = new Results(competition, tonight).asItStands(session.number(), seriesId);
        LiveScore score = before(sql, session, log).score(counted, lanes, cards);
        List<Match> scored = Stream.concat(
                        score.games().stream(), games.stream().skip(counted.size()))
                .toList();

        Labels labels = Labels.of(sql, logs.catalog(), competition);
        List<TeamNote> notes = games.size() > gamesANight
                ? List.of()
                : score.teams().stream().map(team -> note(team, labels)).toList();
        return new CompetitionTerms(
                scored, gamesANight, competition.cardRules(session.number()).meetsOnPairs(), notes);
    }

    private Standings before(Sql sql, SessionKey session, ChangeLog log) {
        String lanes = sql.text(
                        "SELECT count(*) || ' ' || total(version) || ' ' || total(changed) FROM competition_series s JOIN match m ON m.series = s.series WHERE competition = ? AND week > ? AND week < ?",
                        session.competition(),
                        log.competition().published(),
                        session.number())
                .orElseThrow();
        StandingsKey version = new StandingsKey(log, session.number(), lanes, Bowlers.revision(sql));
        Standings known = earlierSessions.getIfPresent(version);
        if (known != null) {
            return known;
        }
        Competition competition = log.competition();
        Standings before = resultsLoader
                .with(sql, competition, each -> each > competition.published() && each < session.number())
                .standings(session.number() - 1);
        sql.afterCommit(() -> earlierSessions.put(version, before));
        return before;
    }

    private static TeamNote note(LiveScore.LiveTeam team, Labels labels) {
        List<Message> remarks = new ArrayList<>();
        for (LiveScore.Blind blind : team.blind()) {
            remarks.add(Message.of(
                    "league.blind",
                    labels.of(blind.bowler()),
                    Message.of("league.kind." + blind.kind().name()),
                    blind.pins()));
        }
        team.overruled()
                .forEach((bowler, counted) ->
                        remarks.add(Message.of("league.overruled", labels.of(bowler), Labels.score(counted))));
        if (!team.provisional().isEmpty()) {
            remarks.add(Message.of(
                    "league.provisional",
                    team.provisional().stream().map(labels::of).collect(joining(", "))));
        }
        // A team that is renamed meanwhile keeps, on its board, the name that it started with.
        Card.SeriesLink link = team.card().link();
        return new TeamNote(
                link == null ? labels.of(team.card().team()) : link.side(),
                Message.of("league.points-now", Numbers.points(team.points())),
                remarks);
    }
}
