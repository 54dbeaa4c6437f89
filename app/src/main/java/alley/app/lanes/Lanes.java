package alley.app.lanes;

import static java.util.Comparator.comparing;

import alley.app.games.Bowlers;
import alley.app.games.Change;
import alley.app.games.MatchLog;
import alley.app.games.Series;
import alley.app.games.StoredMatch;
import alley.app.store.Sql;
import alley.app.store.Store;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Rules;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts matches, changes them and finds them. Every change is on the disk before it is returned or shown. */
public final class Lanes {
    private static final int LONGEST_LANE = 12;
    private static final int MOST_GAMES = 50;

    private static final Pattern LANE = Pattern.compile("[\\p{L}\\p{N}][-\\p{L}\\p{N} ]{0," + (LONGEST_LANE - 1) + "}");
    private static final Duration ABANDONED = Duration.ofMinutes(30);
    private static final Duration EVENING = Duration.ofHours(12);

    private final Store store;
    private final Clock clock;
    private final MatchLog log = new MatchLog();
    private volatile BiFunction<Sql, Scoreboard, Scoreboard> dressing = (sql, sheet) -> sheet;
    private volatile Runnable listener = () -> {};

    /**
     * What makes a write safe.
     *
     * @param version the version that the scorer saw, or null to apply the change to any
     * @param request a key under which the write is applied once, however often it is sent
     */
    public record Guard(@Nullable Integer version, @Nullable String request) {
        public static final Guard NONE = new Guard(null, null);
    }

    /** A match that has changed, here or in another process. */
    public record Changed(long serial, String matchId, String seriesId, String lane) {}

    public Lanes(Store store, Clock clock) {
        this.store = store;
        this.clock = clock;
    }

    /** Sets who is told after each change that this process commits. */
    public void onChange(Runnable told) {
        listener = told;
    }

    /** Sets who adds to each sheet before it is shown, as a league does with its handicaps. */
    public void dressWith(BiFunction<Sql, Scoreboard, Scoreboard> dresser) {
        dressing = dresser;
    }

    /** One game of a series, as it was logged. */
    public Match match(Sql sql, String seriesId, int number) {
        return stored(sql, game(sql, seriesId, number).orElse("")).match();
    }

    /** Starts a series. A blank lane means the lowest free number. */
    public Scoreboard start(Rules rules, List<Player> lineUp, String lane, @Nullable String request) {
        return write(sql -> sql.text("SELECT id FROM match WHERE request = ?", request)
                .map(id -> sheet(sql, id))
                .orElseGet(() -> start(sql, rules, lineUp, lane, request)));
    }

    /** The same, as part of a larger transaction. */
    public Scoreboard start(Sql sql, Rules rules, List<Player> lineUp, String lane, @Nullable String request) {
        String seriesId = Keys.id();
        sql.run("INSERT INTO series VALUES (?, ?)", seriesId, ScorerKeys.make(seriesId));
        MatchLog.Place place =
                new MatchLog.Place(Keys.id(), seriesId, 1, lane.isBlank() ? freeLane(sql) : laneName(lane), request);
        return sheet(sql, log.start(sql, place, rules, lineUp, clock.instant()));
    }

    /**
     * Starts the game after this one, or returns it if someone already has.
     *
     * @param order the players' numbers in their new order, or none to keep it
     */
    public Scoreboard next(String matchId, List<Integer> order) {
        return write(sql -> {
            StoredMatch last = stored(sql, matchId);
            return game(sql, last.seriesId(), last.number() + 1)
                    .map(id -> sheet(sql, id))
                    .orElseGet(() -> {
                        if (last.number() >= MOST_GAMES) {
                            throw new Problem("lanes.long-series", MOST_GAMES);
                        }
                        MatchLog.Place place =
                                new MatchLog.Place(Keys.id(), last.seriesId(), last.number() + 1, last.lane(), null);
                        return sheet(
                                sql,
                                log.start(
                                        sql,
                                        place,
                                        last.match().rules(),
                                        reordered(last.match(), order),
                                        clock.instant()));
                    });
        });
    }

    private static List<Player> reordered(Match match, List<Integer> order) {
        // Anyone whom the order leaves out, because they joined after it was drawn up, bowls last.
        return Stream.concat(
                        order.stream(),
                        IntStream.range(0, match.players().size()).boxed())
                .distinct()
                .map(match::player)
                .filter(player -> !player.hasLeft())
                .toList();
    }

    /** Makes a change, which is worked out from the match as it stands under the write lock. */
    public Scoreboard change(String matchId, Guard guard, Function<Match, Change> change) {
        return write(sql -> {
            StoredMatch match = stored(sql, matchId);
            if (sql.number("SELECT count(*) FROM match_event WHERE match = ? AND request = ?", matchId, guard.request())
                    > 0) {
                return sheet(sql, match);
            }
            if (guard.version() != null && guard.version() != match.version()) {
                throw new Problem("lanes.stale-version");
            }
            return sheet(sql, log.append(sql, match, change.apply(match.match()), guard.request(), clock.instant()));
        });
    }

    private Scoreboard write(Function<Sql, Scoreboard> work) {
        Scoreboard sheet = store.write(work);
        listener.run();
        return sheet;
    }

    public Scoreboard sheet(String matchId) {
        return store.read(sql -> sheet(sql, matchId));
    }

    /** One game of a series, or its latest for game 0. */
    public Scoreboard ofSeries(String seriesId, int number) {
        return store.read(sql -> sheet(
                sql,
                (number > 0
                                ? game(sql, seriesId, number)
                                : sql.text(
                                        "SELECT id FROM match WHERE series = ? ORDER BY number DESC LIMIT 1", seriesId))
                        .orElse("")));
    }

    /** The match that was started last on a lane. A league's teams are on both lanes of a pair. */
    public Optional<Scoreboard> onLane(String lane) {
        return Stream.concat(
                        latestOn(lane),
                        oddLaneOf(lane).stream()
                                .flatMap(this::latestOn)
                                .filter(sheet -> !sheet.notes().isEmpty()))
                .max(comparing(sheet -> sheet.stored().started()));
    }

    private Stream<Scoreboard> latestOn(String lane) {
        return sheets("SELECT id FROM match WHERE lane = ? ORDER BY serial DESC LIMIT 1", lane).stream();
    }

    /** For an even lane, the other of its pair. */
    public static Optional<String> oddLaneOf(String lane) {
        return Optional.of(lane)
                .filter(name -> name.matches("[0-9]{0,3}[02468]"))
                .map(name -> String.valueOf(Integer.parseInt(name) - 1));
    }

    /** The unfinished match that was touched last, on one lane or, if that is blank, on any. */
    public Optional<Scoreboard> unfinished(String lane) {
        return sheets(
                        "SELECT id FROM match WHERE NOT complete AND ?1 IN ('', lane) ORDER BY changed DESC LIMIT 1",
                        lane.isBlank() ? "" : laneName(lane))
                .stream()
                .findFirst();
    }

    /** The current match of each lane that has been used this evening, in the order of the lanes. */
    public List<Scoreboard> tonight() {
        return sheets("""
                SELECT id FROM match m INDEXED BY match_by_change
                WHERE changed > ? AND serial = (SELECT max(serial) FROM match WHERE lane = m.lane)
                ORDER BY length(lane), lane LIMIT 500""", clock.instant().minus(EVENING).toEpochMilli());
    }

    /** Matches from the newest back. */
    public List<Scoreboard> past(int skipped, int most) {
        return sheets("SELECT id FROM match ORDER BY serial DESC LIMIT ? OFFSET ?", most, skipped);
    }

    public List<String> rememberedNames(int most) {
        return store.read(sql -> Bowlers.recent(sql, most));
    }

    public long latestSerial() {
        return store.read(sql -> sql.number("SELECT max(serial) FROM match_event"));
    }

    public List<Changed> changedSince(long serial) {
        return store.read(sql -> sql.list(
                "SELECT e.serial, m.id, m.series, m.lane FROM match_event e JOIN match m ON m.id = e.match WHERE e.serial > ? ORDER BY 1",
                row -> new Changed(row.getLong(1), row.getString(2), row.getString(3), row.getString(4)),
                serial));
    }

    /** A lane's name in its usual spelling, so that 03 and 3 are one lane. */
    public static String laneName(String typed) {
        String lane = Names.tidy(typed).toUpperCase(Locale.ROOT).replaceFirst("^0+(?=[0-9])", "");
        if (!LANE.matcher(lane).matches()) {
            throw new Problem("lanes.bad-lane", LONGEST_LANE);
        }
        return lane;
    }

    private String freeLane(Sql sql) {
        Set<String> busy = new HashSet<>();
        Set<String> pairs = new HashSet<>();
        for (String id : sql.texts("""
                SELECT id FROM match m INDEXED BY match_by_change
                WHERE changed > ? AND NOT complete AND serial = (SELECT max(serial) FROM match WHERE lane = m.lane)""", clock.instant().minus(ABANDONED).toEpochMilli())) {
            Scoreboard sheet = sheet(sql, id);
            (sheet.notes().isEmpty() ? busy : pairs).add(sheet.stored().lane());
        }
        return IntStream.iterate(1, lane -> lane + 1)
                .mapToObj(String::valueOf)
                .filter(lane ->
                        !busy.contains(lane) && !pairs.contains(oddLaneOf(lane).orElse(lane)))
                .findFirst()
                .orElseThrow();
    }

    private List<Scoreboard> sheets(String query, Object... values) {
        return store.read(sql ->
                sql.texts(query, values).stream().map(id -> sheet(sql, id)).toList());
    }

    private static Optional<String> game(Sql sql, String seriesId, int number) {
        return sql.text("SELECT id FROM match WHERE series = ? AND number = ?", seriesId, number);
    }

    private StoredMatch stored(Sql sql, String id) {
        return log.find(sql, id).orElseThrow(() -> new Problem("lanes.no-such-match"));
    }

    private Scoreboard sheet(Sql sql, String id) {
        return sheet(sql, stored(sql, id));
    }

    private Scoreboard sheet(Sql sql, StoredMatch match) {
        List<Match> earlier = sql
                .texts(
                        "SELECT id FROM match WHERE series = ? AND number < ? ORDER BY number",
                        match.seriesId(),
                        match.number())
                .stream()
                .map(id -> stored(sql, id).match())
                .toList();
        return dressing.apply(sql, new Scoreboard(match, new Series(earlier, match.match()), List.of()));
    }
}
