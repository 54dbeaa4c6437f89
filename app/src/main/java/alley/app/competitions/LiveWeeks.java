package alley.app.competitions;

import static java.util.stream.Collectors.joining;

import alley.app.competitions.log.CompetitionLog;
import alley.app.competitions.log.Seasons;
import alley.app.competitions.log.WeekFollower;
import alley.app.competitions.rules.Numbers;
import alley.app.competitions.words.Labels;
import alley.app.games.Bowlers;
import alley.app.lanes.Organiser;
import alley.app.store.Caches;
import alley.app.store.Sql;
import alley.app.text.Message;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.competition.Competition;
import alley.competition.LiveScore;
import alley.competition.Season;
import alley.competition.Standings;
import alley.competition.cards.Card;
import alley.competition.cards.LaneSeries;
import alley.competition.cards.Scorecard;
import alley.competition.log.Log;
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
public final class LiveWeeks implements Organiser {
    private final CompetitionLog logs;
    private final Seasons seasons;
    private final WeekFollower follower;
    // A board is drawn for every ball, so the weeks before are worked out once for each change to them.
    private final Cache<Version, Standings> earlierWeeks = Caches.ofAtMost(50);

    private record Week(long competition, int number) {}

    /** A log is the same object until it grows. The rest changes with any ball of an earlier week that is not published. */
    private record Version(Log log, int week, String lanes, long names) {}

    public LiveWeeks(CompetitionLog logs, Seasons seasons, WeekFollower follower) {
        this.logs = logs;
        this.seasons = seasons;
        this.follower = follower;
    }

    @Override
    public Optional<Terms> termsOf(Sql sql, String seriesId, List<Match> games) {
        return weekOf(sql, seriesId).map(week -> terms(sql, week, seriesId, games));
    }

    @Override
    public boolean isOnPair(Sql sql, String seriesId) {
        return weekOf(sql, seriesId)
                .filter(week -> logs.find(sql, week.competition())
                        .competition()
                        .cardRules(week.number())
                        .meetsOnPairs())
                .isPresent();
    }

    @Override
    public boolean hasEntered(Sql sql, String seriesId, long bowler) {
        return weekOf(sql, seriesId)
                .filter(week -> logs.find(sql, week.competition())
                        .competition()
                        .rosterIn(week.number())
                        .containsKey(new BowlerId(bowler)))
                .isPresent();
    }

    @Override
    public Optional<String> nameOf(Sql sql, String seriesId) {
        return weekOf(sql, seriesId).map(week -> logs.name(sql, week.competition()));
    }

    @Override
    public Optional<Long> bowlerCalled(Sql sql, String seriesId, String name) {
        return weekOf(sql, seriesId)
                .map(week -> seasons.of(sql, logs.find(sql, week.competition()).competition(), Set.of()))
                .flatMap(season -> Bowlers.findAmong(sql, name, id -> season.knows(new BowlerId(id))))
                .map(Bowler::id);
    }

    @Override
    public void follow(Sql sql, String seriesId) {
        weekOf(sql, seriesId)
                .ifPresent(week -> follower.follow(
                        sql,
                        week.competition(),
                        logs.find(sql, week.competition()).competition(),
                        week.number()));
    }

    /** A series of a damaged competition goes on as anyone's does, so that the other lanes can still be shown. */
    private Optional<Week> weekOf(Sql sql, String seriesId) {
        return sql.first(
                        "SELECT competition, week FROM competition_series WHERE series = ?",
                        row -> new Week(row.getLong(1), row.getInt(2)),
                        seriesId)
                .filter(week -> logs.readable(sql, week.competition()).isPresent());
    }

    /** Games beyond the night's are the bowlers' own. */
    private Terms terms(Sql sql, Week week, String seriesId, List<Match> games) {
        Log log = logs.find(sql, week.competition());
        Competition competition = log.competition();
        int gamesANight = competition.cardRules(week.number()).games();
        List<Match> counted = games.subList(0, Math.min(games.size(), gamesANight));
        LaneSeries lanes = Seasons.summary(sql, counted);
        Map<String, LaneSeries> tonight = new HashMap<>(Map.of(seriesId, lanes));
        for (Card card : competition.week(week.number())) {
            if (card.series().equals(Optional.of(seriesId))) {
                Nights.matchOf(competition, card)
                        .forEach(side -> side.series()
                                .ifPresent(
                                        series -> tonight.computeIfAbsent(series, other -> seasons.lanes(sql, other))));
            }
        }
        List<Scorecard> cards = new Season(competition, tonight).asItStands(week.number(), seriesId);
        LiveScore score = before(sql, week, log).score(counted, lanes, cards);
        List<Match> scored = Stream.concat(
                        score.games().stream(), games.stream().skip(counted.size()))
                .toList();

        Labels labels = Labels.of(sql, logs.catalog(), competition);
        List<TeamNote> notes = games.size() > gamesANight
                ? List.of()
                : score.teams().stream().map(team -> note(team, labels)).toList();
        return new Terms(
                scored, gamesANight, competition.cardRules(week.number()).meetsOnPairs(), notes);
    }

    private Standings before(Sql sql, Week week, Log log) {
        String lanes = sql.text(
                        "SELECT count(*) || ' ' || total(version) || ' ' || total(changed) FROM competition_series s JOIN match m ON m.series = s.series WHERE competition = ? AND week > ? AND week < ?",
                        week.competition(),
                        log.competition().published(),
                        week.number())
                .orElseThrow();
        Version version = new Version(log, week.number(), lanes, Bowlers.revision(sql));
        Standings known = earlierWeeks.getIfPresent(version);
        if (known != null) {
            return known;
        }
        Competition competition = log.competition();
        Standings before = seasons.with(
                        sql, competition, each -> each > competition.published() && each < week.number())
                .standings(week.number() - 1);
        sql.afterCommit(() -> earlierWeeks.put(version, before));
        return before;
    }

    private static TeamNote note(LiveScore.TeamNote team, Labels labels) {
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
        Card.Link link = team.card().link();
        return new TeamNote(
                link == null ? labels.of(team.card().team()) : link.side(),
                Message.of("league.points-now", Numbers.points(team.points())),
                remarks);
    }
}
