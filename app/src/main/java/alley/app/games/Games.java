package alley.app.games;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import alley.app.store.Sql;
import alley.bowling.Game;
import alley.bowling.Rules;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table of games, which every feature that has games for a bowler's record writes to. */
public final class Games {
    /** What {@link #reader} reads, from a table or view called g. */
    public static final String COLUMNS =
            "g.id, g.bowler, g.line_name, g.throwers, g.date, g.centre, g.number, g.rules, g.balls, g.total, g.complete, g.match";

    /** The games in which the bowler with id ?1 threw a ball, or which are theirs by their total. */
    public static final String OF_BOWLER =
            "g.id IN (SELECT id FROM game WHERE bowler = ?1 UNION ALL SELECT game FROM game_thrower WHERE bowler = ?1)";

    private static final String INSERT =
            "INSERT INTO game (bowler, line_name, throwers, date, centre, number, rules, balls, total, complete, import) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";

    private final Sql sql;
    private final Map<String, Long> ids = new HashMap<>();

    /** A writer for one transaction. */
    public Games(Sql sql) {
        this.sql = sql;
    }

    /** Stores a game, enrolling whoever is new, and returns its id. */
    public long add(StoredGame game, @Nullable Long importId) {
        long id = sql.number(INSERT + " RETURNING id", values(game, importId));
        addThrowers(id, game);
        return id;
    }

    /** Asking for a row's id takes longer than storing the row, so it is done only where the id is needed. */
    public void addAll(List<StoredGame> games, long importId) {
        for (StoredGame game : games) {
            if (game.isShared()) {
                add(game, importId);
            } else {
                sql.run(INSERT, values(game, importId));
            }
        }
    }

    public void replace(long id, StoredGame game) {
        sql.run(
                "UPDATE game SET (bowler, line_name, throwers, date, centre, number, rules, balls, total, complete) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
                values(game, id));
        sql.run("DELETE FROM game_thrower WHERE game = ?", id);
        addThrowers(id, game);
    }

    private @Nullable Object[] values(StoredGame game, @Nullable Long last) {
        return new @Nullable Object[] {
            game.isShared() || game.name().isEmpty() ? null : id(game.name()),
            game.isShared() ? game.name() : "",
            game.isShared()
                    ? game.throwers().stream()
                            .map(name -> String.valueOf(id(name)))
                            .collect(joining(" "))
                    : "",
            game.date() == null ? null : String.valueOf(game.date()),
            game.occasion().centre(),
            game.occasion().number(),
            game.rules().name(),
            game.balls(),
            game.total(),
            game.complete(),
            last
        };
    }

    private void addThrowers(long id, StoredGame game) {
        game.throwers().stream()
                .map(this::id)
                .distinct()
                .forEach(bowler -> sql.run("INSERT INTO game_thrower VALUES (?, ?)", bowler, id));
    }

    private long id(String name) {
        return ids.computeIfAbsent(name, each -> Bowlers.enrol(sql, each).id());
    }

    /** Reads rows that start with {@link #COLUMNS}, with today's names. */
    public static Sql.Row<StoredGame> reader(Sql sql) {
        Map<Long, String> names = new HashMap<>(Map.of(0L, ""));
        Function<Long, String> name = id ->
                names.computeIfAbsent(id, each -> Bowlers.logged(sql, each).name());
        Map<String, LocalDate> dates = new HashMap<>();
        return row -> {
            String throwers = row.getString(4);
            String date = row.getString(5);
            return new StoredGame(
                    row.getLong(1),
                    throwers.isEmpty() ? name.apply(row.getLong(2)) : row.getString(3),
                    throwers.isEmpty()
                            ? List.of()
                            : Stream.of(throwers.split(" ", -1))
                                    .map(Long::valueOf)
                                    .map(name)
                                    .toList(),
                    new StoredGame.Occasion(
                            date == null ? null : dates.computeIfAbsent(date, LocalDate::parse),
                            row.getString(6),
                            row.getInt(7)),
                    Rules.named(row.getString(8)),
                    row.getString(9),
                    row.getInt(10),
                    row.getBoolean(11),
                    requireNonNullElse(row.getString(12), ""));
        };
    }

    /** A bowler's newest finished games that have balls. In a shared game, each ball says who threw it. */
    public static List<Game> latest(Sql sql, String bowler, Rules rules, int most) {
        return Bowlers.find(sql, bowler).stream()
                .flatMap(found -> sql
                        .list(
                                "SELECT " + COLUMNS + " FROM counted_game g WHERE " + OF_BOWLER
                                        + " AND rules = ?2 AND complete AND balls != '' ORDER BY date DESC, id DESC LIMIT ?3",
                                reader(sql),
                                found.id(),
                                rules.name(),
                                most)
                        .stream())
                .flatMap(game -> game.game().stream())
                .toList();
    }
}
