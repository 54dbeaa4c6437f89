package alley.app.lanes;

import alley.app.games.Bowlers;
import alley.app.games.LineUps;
import alley.app.games.MatchLog;
import alley.app.games.StoredGameUpdater;
import alley.app.games.StoredMatch;
import alley.app.store.Sql;
import alley.app.store.Store;
import alley.app.text.ErrorCode;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Rules;
import alley.bowling.Team;
import alley.bowling.series.MatchChange;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Starts matches and applies scorers' changes to them. Every change is on disk before it is returned or shown. */
public record Lanes(
        Store store,
        MatchLog log,
        StoredGameUpdater rows,
        Scoreboards boards,
        LaneAssignments assignments,
        Organiser organiser,
        Clock clock) {
    private static final int MAX_GAMES = 50;

    /**
     * Protects a write against a stale scoreboard and against being applied twice.
     *
     * @param version the match version that the scorer saw, or null to skip the check
     */
    public record WriteGuard(
            @Nullable Integer version, @Nullable IdempotentRequest request) {
        public static final WriteGuard NONE = new WriteGuard(null, null);
    }

    /** Starts a series, displacing any series on the lane. A blank lane means the lowest free lane. */
    public Scoreboard start(Rules rules, List<Player> lineUp, String lane, @Nullable IdempotentRequest request) {
        return start(Match.start(rules, lineUp), lane, request, LaneAssignments.IfLaneBusy.DISPLACE);
    }

    public Scoreboard start(
            Match match, String lane, @Nullable IdempotentRequest request, LaneAssignments.IfLaneBusy ifBusy) {
        return startOnce(lane, request, ifBusy, (sql, key) -> start(sql, match, lane, key));
    }

    /**
     * Starts a series for a walk-in group on a free lane. Each typed name becomes a new bowler, because "Dad" is a
     * different person in each family.
     *
     * @param picked the names chosen from the list of known bowlers, which mean those existing bowlers
     */
    public Scoreboard startOpenPlay(
            Match typed, Collection<String> picked, String lane, @Nullable IdempotentRequest request) {
        return startOnce(lane, request, LaneAssignments.IfLaneBusy.NEVER, (sql, key) -> {
            String today = LocalDate.now(clock).toString();
            Map<String, Bowler> bowlers = new HashMap<>();
            for (String name : picked) {
                Bowlers.find(sql, name).ifPresent(known -> bowlers.put(Names.key(name), Bowler.named(known.name())));
            }
            UnaryOperator<Bowler> identify = bowler -> bowlers.computeIfAbsent(Names.key(bowler.name()), nameKey -> {
                Bowler added = Bowlers.enrolNamesake(sql, bowler.name(), today);
                return Bowler.named(Bowlers.nameOf(sql, added.id()));
            });
            List<Player> lineUp = typed.players().stream()
                    .map(line -> LineUps.withBowlers(line, identify))
                    .toList();
            StoredMatch started = start(sql, Match.start(typed.rules(), lineUp), lane, key);
            sql.run("UPDATE series SET open_play = 1 WHERE id = ?", started.seriesId());
            return started;
        });
    }

    /** Starts a series, or returns the series that an earlier sending of the request started. */
    private Scoreboard startOnce(
            String lane,
            @Nullable IdempotentRequest request,
            LaneAssignments.IfLaneBusy ifBusy,
            BiFunction<Sql, @Nullable String, StoredMatch> start) {
        return store.write(sql -> {
            String key = request == null ? null : request.key();
            Optional<String> earlier = sql.text("SELECT id FROM match WHERE request = ?", key);
            note(sql, "", request);
            if (earlier.isPresent()) {
                return boards.of(sql, earlier.get());
            }
            assignments.refuseIfHeld(sql, lane.isBlank() ? List.of() : List.of(LaneNames.checked(lane)), "", ifBusy);
            return boards.of(sql, start.apply(sql, key));
        });
    }

    private static void note(Sql sql, String matchId, @Nullable IdempotentRequest request) {
        if (request != null) {
            request.note(sql, matchId);
        }
    }

    /** Starts a series within the caller's transaction, without checking whether the lane is free. */
    public StoredMatch start(Sql sql, Match match, String lane, @Nullable String request) {
        String seriesId = RandomKeys.id();
        sql.run("INSERT INTO series (id, scorer_key) VALUES (?, ?)", seriesId, ScorerKeys.make(seriesId));
        String onLane = lane.isBlank() ? assignments.freeLane(sql) : LaneNames.checked(lane);
        assignments.take(sql, seriesId, onLane);
        MatchLog.NewMatchIdentity identity =
                new MatchLog.NewMatchIdentity(RandomKeys.id(), seriesId, 1, onLane, request);
        return log.start(sql, identity, match, List.of(), clock.instant());
    }

    /**
     * Starts the next game of the series, or returns that game if it has already started.
     *
     * @param lineUp chooses the next game's players, given the previous game as its scoreboard shows it
     */
    public Scoreboard next(String matchId, Function<Match, List<Player>> lineUp) {
        return next(matchId, Map.of(), lineUp);
    }

    public Scoreboard next(String matchId, Map<String, String> respelled, Function<Match, List<Player>> lineUp) {
        return next(matchId, null, respelled, lineUp);
    }

    /** Starts the next game after renaming bowlers in the whole series. The map goes from wrong to right names. */
    public Scoreboard next(
            String matchId,
            @Nullable IdempotentRequest request,
            Map<String, String> respelled,
            Function<Match, List<Player>> lineUp) {
        return store.write(sql -> {
            StoredMatch last = boards.stored(sql, matchId);
            note(sql, matchId, request);
            Optional<StoredMatch> begun = log.find(sql, last.seriesId(), last.number() + 1);
            if (begun.isPresent()) {
                return boards.of(sql, begun.get());
            }
            respelled.forEach((wrong, right) -> respell(sql, boards.stored(sql, matchId), wrong, right));
            return next(sql, boards.of(sql, matchId), lineUp);
        });
    }

    private Scoreboard next(Sql sql, Scoreboard last, Function<Match, List<Player>> chosen) {
        StoredMatch stored = last.stored();
        if (stored.number() >= MAX_GAMES) {
            throw new Problem(ErrorCode.LONG_SERIES, "lanes.long-series", MAX_GAMES);
        }
        List<Player> lineUp = chosen.apply(last.match()).stream()
                .map(names(sql, stored).inSeries()::line)
                .toList();
        MatchLog.NewMatchIdentity identity = new MatchLog.NewMatchIdentity(
                RandomKeys.id(), stored.seriesId(), stored.number() + 1, stored.lane(), null);
        Match match = Match.start(last.match().rules(), withLoggedHandicaps(lineUp, last));
        Scoreboard next =
                boards.of(sql, log.start(sql, identity, match, last.series().carriedBy(lineUp), clock.instant()));
        for (int player = 0; player < lineUp.size(); player++) {
            checkAgainstTerms(last, next, player);
        }
        organiser.follow(sql, stored.seriesId());
        assignments.followNextGame(sql, next);
        return next;
    }

    /** Restores each unedited line's logged handicap. The shown handicap may fit only one game, as under a cap. */
    private static List<Player> withLoggedHandicaps(List<Player> lineUp, Scoreboard last) {
        List<Player> own = new ArrayList<>(lineUp);
        for (int player = 0; player < last.match().players().size(); player++) {
            Player shown = last.match().player(player);
            int logged = last.stored().match().player(player).handicap();
            own.replaceAll(line -> line.bowlers().equals(shown.bowlers()) && line.handicap() == shown.handicap()
                    ? line.withHandicap(logged)
                    : line);
        }
        return own;
    }

    /** Applies a change, which the function computes from the current match under the write lock. */
    public Scoreboard change(String matchId, WriteGuard guard, Function<Match, MatchChange> change) {
        return change(matchId, guard, change, false);
    }

    /** Applies a change. If {@code wholeSeries} is true, a rename also applies to the series' other games. */
    public Scoreboard change(
            String matchId, WriteGuard guard, Function<Match, MatchChange> change, boolean wholeSeries) {
        return store.write(sql -> {
            StoredMatch match = boards.stored(sql, matchId);
            String key = guard.request() == null ? null : guard.request().key();
            boolean isRepeat =
                    sql.number("SELECT count(*) FROM match_event WHERE match = ? AND request = ?", matchId, key) > 0;
            note(sql, matchId, guard.request());
            if (isRepeat) {
                return boards.of(sql, match);
            }
            if (guard.version() != null && guard.version() != match.version()) {
                throw new Problem(ErrorCode.STALE_VERSION, "lanes.stale-version");
            }
            MatchChange made = change.apply(match.match());
            Scoreboard board = append(sql, match, made, key);
            boolean carried = made instanceof MatchChange.Rename
                    ? wholeSeries
                    : made instanceof MatchChange.Undo || made instanceof MatchChange.Redo;
            return carried ? renameInOtherGames(sql, made, match, board) : board;
        });
    }

    private void respell(Sql sql, StoredMatch match, String wrong, String right) {
        Bowler from = names(sql, match).inSeries().bowler(Bowler.named(wrong));
        SeriesRenames.rename(match.match(), from, Bowler.named(right))
                .ifPresent(rename -> renameInOtherGames(sql, rename, match, append(sql, match, rename, null)));
    }

    private Scoreboard renameInOtherGames(Sql sql, MatchChange change, StoredMatch before, Scoreboard after) {
        Optional<SeriesRenames.BowlerRename> renamed =
                SeriesRenames.between(before.match(), after.stored().match());
        if (renamed.isEmpty()) {
            return after;
        }
        for (StoredMatch other : log.games(sql, before.seriesId(), MAX_GAMES)) {
            if (!other.id().equals(before.id())) {
                SeriesRenames.following(change, renamed.get(), other.match())
                        .ifPresent(same -> append(sql, other, same, null));
            }
        }
        return boards.of(sql, before.id());
    }

    private Scoreboard append(Sql sql, StoredMatch match, MatchChange typed, @Nullable String request) {
        MatchChange change =
                typed instanceof MatchChange.Roll ? typed : names(sql, match).resolve(typed);
        StoredMatch changed = log.append(sql, match, change, request, clock.instant());
        Scoreboard board = boards.of(sql, changed);
        if (change instanceof MatchChange.Handicap && board.isOrganised()) {
            throw new Problem(ErrorCode.HANDICAP_IS_SET, "lanes.handicap-is-set");
        }
        if (change instanceof MatchChange.OwnRules own) {
            refuseOwnRules(board, own.player());
        }
        if (change instanceof MatchChange.Join) {
            checkAgainstTerms(
                    boards.of(sql, match), board, board.match().players().size() - 1);
        }
        rows.follow(sql, match, changed);
        assignments.followChange(sql, match, board, change);
        if (!(change instanceof MatchChange.Roll roll)
                || changed.match().player(roll.player()).game().isComplete()) {
            organiser.follow(sql, match.seriesId());
        }
        return board;
    }

    private TypedNameResolver names(Sql sql, StoredMatch match) {
        return new TypedNameResolver(sql, organiser, match.seriesId(), log.seriesOf(sql, match), LocalDate.now(clock));
    }

    /** Refuses a new line that the competition would not count, or whose handicap the competition would ignore. */
    private static void checkAgainstTerms(Scoreboard before, Scoreboard after, int player) {
        refuseOwnRules(after, player);
        Player typed = after.stored().match().player(player);
        boolean unchanged = before.stored().match().players().stream()
                .anyMatch(line -> line.bowlers().equals(typed.bowlers())
                        && line.handicap() == typed.handicap()
                        && line.team().equals(typed.team()));
        if (!after.isOrganised() || unchanged) {
            return;
        }
        if (typed.handicap() != 0
                && typed.handicap() != after.match().player(player).handicap()) {
            throw new Problem(ErrorCode.HANDICAP_IS_SET, "lanes.handicap-is-set");
        }
        List<String> teams =
                before.series().games().get(0).teams().stream().map(Team::name).toList();
        if (after.onPair() && !teams.contains(typed.team().orElse(""))) {
            throw new Problem(ErrorCode.WHICH_TEAM, "lanes.which-team", typed.name(), String.join(", ", teams));
        }
    }

    /** Refuses a line's own rule set in a competition, where all games use the competition's rule set. */
    private static void refuseOwnRules(Scoreboard board, int player) {
        if (board.isOrganised()
                && board.match().player(player).game().rules() != board.match().rules()) {
            throw new Problem(ErrorCode.RULES_ARE_SET, "lanes.rules-are-set");
        }
    }

    /** Maps the bowlers who can be picked in open play to their last companions, which help to tell namesakes apart. */
    public SortedMap<String, String> pickableNames(int most) {
        return store.read(sql -> new TreeMap<>(Bowlers.withCompanions(sql, most)));
    }

    public List<String> rememberedNames(int most) {
        return store.read(sql -> Bowlers.recent(sql, most));
    }
}
