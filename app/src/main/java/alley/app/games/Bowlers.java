package alley.app.games;

import alley.app.store.Sql;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Bowler;
import java.util.List;
import java.util.Optional;

/** The people that Alley knows. Letter case, stray spaces and Unicode composition don't make a second one. */
public final class Bowlers {
    private static final String FOUND =
            "SELECT b.id, b.name FROM bowler a JOIN bowler b ON b.id = coalesce(a.merged_into, a.id) ";

    private Bowlers() {}

    /** The bowler with this very name, or else with this Korean name but for its spaces. It refuses to choose between two. */
    public static Optional<Bowler> find(Sql sql, String name) {
        List<Bowler> fitting = fitting(sql, name);
        if (fitting.size() > 1) {
            throw new Problem(doubt(name, fitting));
        }
        return fitting.stream().findFirst();
    }

    /** The question to ask, if a name fits two bowlers. */
    public static Optional<Message> doubt(Sql sql, String name) {
        return Optional.of(fitting(sql, name))
                .filter(fitting -> fitting.size() > 1)
                .map(fitting -> doubt(name, fitting));
    }

    private static Message doubt(String name, List<Bowler> fitting) {
        return Message.of(
                "bowlers.two-fit", name, fitting.get(0).name(), fitting.get(1).name());
    }

    private static List<Bowler> fitting(Sql sql, String name) {
        Sql.Row<Bowler> reader = row -> Bowler.of(row.getLong(1), row.getString(2));
        String key = Names.key(name);
        List<Bowler> exact = sql.list(FOUND + "WHERE a.name_key = ?", reader, key);
        return !exact.isEmpty() || !Names.isKorean(key)
                ? exact
                : sql.list(FOUND + "WHERE replace(a.name_key, ' ', '') = ? GROUP BY b.id", reader, Names.person(name));
    }

    /** The bowler with this id, or the one that they were merged into. */
    public static Optional<Bowler> find(Sql sql, long id) {
        return sql.first(FOUND + "WHERE a.id = ?", row -> Bowler.of(row.getLong(1), row.getString(2)), id);
    }

    /** The bowler with this name, who is added if there is none. */
    public static Bowler enrol(Sql sql, String name) {
        return find(sql, name).orElseGet(() -> {
            String written = Names.closedUp(Names.checked(name));
            return Bowler.of(
                    sql.number(
                            "INSERT INTO bowler (name, name_key) VALUES (?, ?) RETURNING id",
                            written,
                            Names.key(written)),
                    written);
        });
    }

    /** A logged id with today's name. The id stays, so that a match of two who were later merged still folds. */
    static Bowler logged(Sql sql, long id) {
        return Bowler.of(id, find(sql, id).orElseThrow().name());
    }

    /** Rises whenever a name changes, or two bowlers are merged. */
    public static long revision(Sql sql) {
        return sql.number("SELECT revision FROM names_revision");
    }

    /** The names to offer for a line-up, the latest bowlers first. */
    public static List<String> recent(Sql sql, int most) {
        return sql.texts("""
SELECT name FROM bowler b
WHERE merged_into IS NULL AND (last_seen > 0 OR EXISTS (SELECT 1 FROM game WHERE bowler = b.id) OR id IN (SELECT bowler FROM game_thrower WHERE bowler = b.id))
ORDER BY last_seen DESC, id LIMIT ?""", most);
    }
}
