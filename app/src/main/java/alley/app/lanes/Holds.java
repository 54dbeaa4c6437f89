package alley.app.lanes;

import static java.util.Comparator.comparingInt;

import alley.app.games.StoredMatch;
import alley.app.store.Sql;
import alley.app.store.Store;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.bowling.series.Change;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Which series has which lane. A lane belongs to the series that took it last, until that one is ended, has been idle
 * for an hour, or has been finished for a few minutes. Nothing else about a series depends on its having a lane.
 */
public record Holds(Store store, Scoreboards boards, Clock clock) {
    /** How long a finished series keeps its lane, to read the result and decide on another game. */
    public static final int MINUTES_AFTER_FINISHING = 5;

    private static final long FINISHED_MILLIS =
            Duration.ofMinutes(MINUTES_AFTER_FINISHING).toMillis();
    private static final long IDLE_MILLIS = Duration.ofHours(1).toMillis();

    // A time far ahead is idle too, or setting the clock back would bring yesterday's series back.
    private static final String RECENT = "active BETWEEN ?1 - " + IDLE_MILLIS + " AND ?1 + " + IDLE_MILLIS;

    /** Whether a series holds its lane at the time ?1, provided that no other has come to the lane since. */
    private static final String HOLDS =
            "(" + RECENT + " AND NOT ended AND NOT (finished AND active < ?1 - " + FINISHED_MILLIS + "))";

    /** What to do about a series that holds a lane that is wanted. */
    public enum Taking {
        NEVER,
        ASK,
        DISPLACE
    }

    /** Who has the lane that a series is on. */
    public enum Holder {
        ITSELF,
        NOBODY,
        ANOTHER
    }

    /** A lane, with the series that holds it or, if it is not held, has just given it up. */
    public record Lane(String name, Optional<Scoreboard> series, boolean held) {}

    private record Arrival(String seriesId, String lane, boolean recent, boolean ended, boolean holds) {
        /** Whether the lane is free only because the series finished a game. Its bowlers may be taking a break. */
        boolean mayResume() {
            return recent && !ended && !holds;
        }
    }

    /** The latest game of the series that holds a lane. */
    public Optional<Scoreboard> on(String lane) {
        return store.read(sql -> holder(sql, lane).map(id -> boards.latest(sql, id)));
    }

    /** The latest game of the series that was on a lane within the hour, whether or not it still holds it. */
    public Optional<Scoreboard> lastOn(String lane) {
        return store.read(
                sql -> lastOn(sql, lane).filter(Arrival::recent).map(last -> boards.latest(sql, last.seriesId())));
    }

    /** The lanes from 1 to this one, and any others that are held, in order. */
    public List<Lane> lanes(int count) {
        return store.read(sql -> {
            Set<String> names = new TreeSet<>(comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
            IntStream.rangeClosed(1, count).forEach(lane -> names.add(String.valueOf(lane)));
            Set<String> always = Set.copyOf(names);
            names.addAll(sql.texts(
                    "SELECT lane FROM series WHERE " + RECENT + " ORDER BY arrival DESC LIMIT 500", clock.millis()));
            List<Lane> lanes = new ArrayList<>();
            for (String name : names) {
                Optional<Arrival> last = lastOn(sql, name).filter(Arrival::recent);
                if (last.isPresent() || always.contains(name)) {
                    lanes.add(new Lane(
                            name,
                            last.map(each -> boards.latest(sql, each.seriesId())),
                            last.filter(Arrival::holds).isPresent()));
                }
            }
            return lanes;
        });
    }

    public boolean holdsItsLane(Scoreboard board) {
        return holderOf(board) == Holder.ITSELF;
    }

    public Holder holderOf(Scoreboard board) {
        return store.read(sql -> holderOf(sql, board));
    }

    private Holder holderOf(Sql sql, Scoreboard board) {
        for (String lane : board.lanes()) {
            Optional<String> holder = holder(sql, lane);
            if (holder.isPresent()) {
                return holder.get().equals(board.stored().seriesId()) ? Holder.ITSELF : Holder.ANOTHER;
            }
        }
        return Holder.NOBODY;
    }

    /** Whether a series will give its lane up within minutes, unless its bowlers go on. */
    public boolean isFinished(String seriesId) {
        return store.read(sql -> sql.number("SELECT finished FROM series WHERE id = ?", seriesId)) > 0;
    }

    /** Changes whenever a lane is taken, given up, or has been idle too long. */
    public String revision() {
        return store.read(sql -> sql.text(
                        "SELECT count(*) || ' ' || total(arrival) || ' ' || total(" + HOLDS
                                + " * arrival) FROM series WHERE " + RECENT,
                        clock.millis())
                .orElseThrow());
    }

    /** The same for each lane by itself. It is slower, so ask only when the whole has changed. */
    public Map<String, String> revisions() {
        Map<String, String> byLane = new HashMap<>();
        store.read(sql -> sql.list(
                "SELECT lane, arrival || ' ' || " + HOLDS + " FROM series WHERE " + RECENT + " ORDER BY arrival",
                row -> byLane.merge(row.getString(1), row.getString(2), String::concat),
                clock.millis()));
        return byLane;
    }

    /** Frees the lane. The series' key, corrections and next game still work. */
    public void end(String seriesId) {
        store.change(sql -> end(sql, seriesId));
    }

    public void end(Sql sql, String seriesId) {
        if (sql.run("UPDATE series SET ended = 1 WHERE id = ?", seriesId) == 0) {
            throw new Problem(ErrorCode.NO_SUCH_MATCH, "lanes.no-such-match");
        }
    }

    /** Puts a series back on its lane, or keeps it there through a break, for the next hour. */
    public void takeBack(String seriesId, Taking taking) {
        store.change(sql -> {
            Scoreboard board = boards.latest(sql, seriesId);
            refuseIfHeld(sql, board.lanes(), seriesId, taking);
            take(sql, seriesId, board.stored().lane());
            setFinished(sql, board, false);
        });
    }

    /** Refuses, or asks, before a series other than this one loses any of these lanes. */
    public void refuseIfHeld(Sql sql, Collection<String> lanes, String seriesId, Taking taking) {
        Map<String, Message> holders = new LinkedHashMap<>();
        for (String lane : lanes) {
            holder(sql, lane)
                    .filter(id -> !id.equals(seriesId))
                    .ifPresent(id -> holders.putIfAbsent(
                            id,
                            Message.of(
                                    "lanes.held-by",
                                    lane,
                                    boards.latest(sql, id).names())));
        }
        if (taking != Taking.DISPLACE && !holders.isEmpty()) {
            Message heldBy = Message.lines(List.copyOf(holders.values()));
            throw taking == Taking.ASK
                    ? new Problem(ErrorCode.LANE_HELD, "lanes.lane-held", heldBy)
                    : new Problem(ErrorCode.JUST_TAKEN, "lanes.just-taken", heldBy);
        }
    }

    /** Takes these lanes from any series but this one, as though it had been idle. */
    public void vacate(Sql sql, Collection<String> lanes, String seriesId) {
        for (String lane : lanes) {
            holder(sql, lane)
                    .filter(id -> !id.equals(seriesId))
                    .ifPresent(id -> sql.run("UPDATE series SET active = 0 WHERE id = ?", id));
        }
    }

    /** Moves some series, which may swap lanes. Each takes its new one only if it is still being bowled, and displaces nobody. */
    public void move(Sql sql, Map<String, String> newLanes) {
        newLanes.forEach((seriesId, lane) -> {
            boards.log().move(sql, seriesId, lane);
            sql.run("UPDATE series SET lane = ?, arrival = 0 WHERE id = ?", lane, seriesId);
        });
        for (String seriesId : newLanes.keySet()) {
            if (sql.number("SELECT count(*) FROM series WHERE id = ?2 AND " + HOLDS, clock.millis(), seriesId) > 0) {
                follow(sql, boards.latest(sql, seriesId), true);
            }
        }
    }

    void take(Sql sql, String seriesId, String lane) {
        sql.run(
                "UPDATE series SET lane = ?, active = ?, ended = 0, arrival = (SELECT max(arrival) + 1 FROM series) WHERE id = ?",
                lane,
                clock.millis(),
                seriesId);
    }

    /** A next game takes its lane again if that is free, but never from someone else. */
    void followNextGame(Sql sql, Scoreboard board) {
        follow(sql, board, true);
        setFinished(sql, board, false);
    }

    /** So does a ball after a long break. A correction doesn't, and nor does anything once the series was ended. */
    void followChange(Sql sql, StoredMatch before, Scoreboard board, Change change) {
        boolean ended = sql.number(
                        "SELECT ended FROM series WHERE id = ?", board.stored().seriesId())
                > 0;
        follow(sql, board, change instanceof Change.Roll && !ended);
        if (before.match().isComplete() != board.match().isComplete()) {
            setFinished(sql, board, board.mayEndTheSeries());
        }
    }

    /** Does nothing for an earlier game, because only the latest says whether a series is finished. */
    private static void setFinished(Sql sql, Scoreboard board, boolean finished) {
        sql.run(
                "UPDATE series SET finished = ?1 WHERE id = ?2 AND ?3 = (SELECT max(number) FROM match WHERE series = ?2)",
                finished,
                board.stored().seriesId(),
                board.stored().number());
    }

    private void follow(Sql sql, Scoreboard board, boolean takesAFreeLane) {
        String own = board.stored().seriesId();
        List<String> holders = new ArrayList<>();
        board.lanes().forEach(lane -> holder(sql, lane).ifPresent(holders::add));
        if (takesAFreeLane
                && holders.size() < board.lanes().size()
                && holders.stream().allMatch(own::equals)) {
            take(sql, own, board.stored().lane());
        } else if (holders.contains(own)) {
            sql.run("UPDATE series SET active = ? WHERE id = ?", clock.millis(), own);
        }
    }

    /** The odd lane of the lowest pair that is free. */
    public String freePair(Sql sql) {
        int lane = 1;
        while (holder(sql, String.valueOf(lane)).isPresent()
                || holder(sql, String.valueOf(lane + 1)).isPresent()) {
            lane += 2;
        }
        return String.valueOf(lane);
    }

    /** The lowest number that no series holds. A lane whose bowlers may be on a break is the centre's last choice. */
    String freeLane(Sql sql) {
        int lanes = new House(store).lanes();
        for (int lane = 1; lane <= lanes; lane++) {
            Optional<Arrival> last = lastOn(sql, String.valueOf(lane));
            if (last.isEmpty() || !(last.get().holds() || last.get().mayResume())) {
                return String.valueOf(lane);
            }
        }
        int lane = 1;
        while (holder(sql, String.valueOf(lane)).isPresent()) {
            lane++;
        }
        return String.valueOf(lane);
    }

    private Optional<String> holder(Sql sql, String lane) {
        return lastOn(sql, lane).filter(Arrival::holds).map(Arrival::seriesId);
    }

    /** The series that came last to a lane, or to the pair that it is part of. */
    private Optional<Arrival> lastOn(Sql sql, String lane) {
        List<Arrival> latestFirst = new ArrayList<>(sql.list(
                "SELECT id, lane, " + RECENT + ", ended, " + HOLDS + " FROM series WHERE arrival > 0 AND arrival IN"
                        + " ((SELECT max(arrival) FROM series WHERE lane = ?2), (SELECT max(arrival) FROM series WHERE lane = ?3)) ORDER BY arrival DESC",
                row -> new Arrival(
                        row.getString(1), row.getString(2), row.getBoolean(3), row.getBoolean(4), row.getBoolean(5)),
                clock.millis(),
                lane,
                LaneNames.oddLaneOf(lane).orElse(lane)));
        return latestFirst.stream()
                .filter(last -> last.lane().equals(lane) || boards.isOnPair(sql, last.seriesId()))
                .findFirst();
    }
}
