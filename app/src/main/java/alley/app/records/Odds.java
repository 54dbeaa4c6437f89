package alley.app.records;

import static java.util.Objects.requireNonNull;

import alley.app.games.Bowlers;
import alley.app.games.StoredGames;
import alley.app.store.Caches;
import alley.app.store.Store;
import alley.app.text.Names;
import alley.bowling.Ball;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Rules;
import alley.bowling.odds.BowlerSkill;
import alley.bowling.odds.FinalScoreForecast;
import alley.bowling.odds.ScoreDistribution;
import alley.bowling.odds.WinChance;
import alley.bowling.series.MatchCompetitor;
import com.github.benmanes.caffeine.cache.Cache;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Estimates the chances of winning a match from the bowlers' stored games. */
public final class Odds {
    /** Older games say less about current skill, and would make a long record slow to read. */
    private static final int LATEST_GAMES = 60;

    private final Store store;

    // A scoreboard is redrawn after every ball, so each bowler's skill is cached for the match.
    private final Cache<BowlerInMatch, BowlerSkill> skillCache = Caches.ofAtMost(2_000);

    // A ball changes only one line, so the other lines' distributions come from this cache.
    private final Cache<LineInMatch, ScoreDistribution> finishCache = Caches.ofAtMost(2_000);

    private record LineInMatch(String matchId, Player line) {}

    private record BowlerInMatch(String matchId, Bowler bowler, Rules rules) {}

    /** A bowler's or a team's chance of winning. */
    public record NamedChance(String name, WinChance chance) {}

    public Odds(Store store) {
        this.store = store;
    }

    /** Estimates a bowler's skill. A name without games gets the default skill. */
    public BowlerSkill skill(String bowler, Rules rules) {
        return store.read(sql -> {
            // The stored balls carry the bowler's current name, which differs from the given name after a merge.
            String key = Names.key(Bowlers.find(sql, bowler).map(Bowler::name).orElse(bowler));
            Predicate<Ball> isOwn = ball -> ball.bowler().isEmpty()
                    || Names.key(ball.bowler().get().name()).equals(key);
            return BowlerSkill.of(rules, StoredGames.latest(sql, bowler, rules, LATEST_GAMES), isOwn);
        });
    }

    /** Returns the chance of each bowler or team in a stored match. */
    public List<NamedChance> of(String matchId, Match match) {

        Map<Bowler, Rules> rules = new HashMap<>();
        for (Player line : match.lineUp()) {
            line.bowlers().forEach(bowler -> rules.put(bowler, line.game().rules()));
        }
        Function<Bowler, BowlerSkill> skills = bowler -> skillCache.get(
                new BowlerInMatch(matchId, bowler, requireNonNull(rules.get(bowler))),
                key -> skill(store.read(sql -> Bowlers.nameOf(sql, key.bowler().id())), key.rules()));
        List<MatchCompetitor> sides = MatchCompetitor.of(match);
        Function<Player, ScoreDistribution> finishes =
                line -> finishCache.get(new LineInMatch(matchId, line), key -> FinalScoreForecast.of(line, skills));
        List<WinChance> chances = WinChance.among(sides.stream()
                .map(side -> FinalScoreForecast.from(side, finishes))
                .toList());
        return IntStream.range(0, sides.size())
                .mapToObj(side -> new NamedChance(sides.get(side).name(), chances.get(side)))
                .toList();
    }
}
