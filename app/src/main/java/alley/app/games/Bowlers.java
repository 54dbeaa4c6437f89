package alley.app.games;

import alley.app.store.Sql;
import alley.app.text.Columns;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Bowler;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/** The people that Alley knows. Letter case, stray spaces and Unicode composition don't make a second one. */
public final class Bowlers {
    private static final String FOUND =
            "SELECT b.id, b.name FROM bowler a JOIN bowler b ON b.id = coalesce(a.merged_into, a.id) ";

    private static final int LONGEST_QUALIFIER = Names.LONGEST / 2;

    private Bowlers() {}

    /** The bowler with this very name, or else with this Korean name but for its spaces. It refuses to choose between two. */
    public static Optional<Bowler> find(Sql sql, String name) {
        List<Bowler> fitting = fitting(sql, name);
        if (fitting.size() > 1) {
            throw new Problem(ErrorCode.TWO_BOWLERS_FIT, doubt(name, fitting));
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

    /** A new bowler, whoever else has the name. Their record gets a qualifier, such as the day or their club, and boards show the plain name. */
    public static Bowler enrolNamesake(Sql sql, String name, String qualifier) {
        String own = qualified(name, qualifier);
        for (int number = 2; find(sql, own).isPresent(); number++) {
            own = qualified(name, Columns.left(qualifier, LONGEST_QUALIFIER - 5).strip() + " #" + number);
        }
        long id = enrol(sql, own).id();
        sql.run("UPDATE bowler SET short_name = ?, short_key = ? WHERE id = ?", name, Names.person(name), id);
        return Bowler.of(id, name);
    }

    /** Whether a bowler has a game that was not bowled in this series. */
    public static boolean hasGamesOutside(Sql sql, long id, String seriesId) {
        return sql.number(
                        "SELECT count(*) FROM counted_game g WHERE " + Games.OF_BOWLER
                                + " AND coalesce(match, '') NOT IN (SELECT id FROM match WHERE series = ?2)",
                        id,
                        seriesId)
                > 0;
    }

    /** For those who have a public game, the latest bowlers first: their name, and if it is a common one, whom they last bowled with. */
    public static Map<String, String> withCompanions(Sql sql, int most) {
        Map<String, String> bowlers = new LinkedHashMap<>();
        sql.each("""
        SELECT name, (SELECT coalesce(group_concat(coalesce(other.short_name, other.name), ', '), '')
                      FROM game g JOIN bowler other ON other.id = g.bowler
                      WHERE b.short_name IS NOT NULL AND other.id != b.id AND g.balls != ''
                        AND g.match = (SELECT match FROM game WHERE bowler = b.id AND match IS NOT NULL ORDER BY id DESC LIMIT 1))
        FROM bowler b WHERE EXISTS (SELECT 1 FROM public_game WHERE bowler = b.id) ORDER BY last_seen DESC, id LIMIT ?""", row -> bowlers.put(row.getString(1), row.getString(2)), most);
        return bowlers;
    }

    /** A name for someone whose own is taken, such as "Kim (Thursday)". It is cut to the longest that a name can be. */
    public static String qualified(String name, String qualifier) {
        String ending = " (" + Columns.left(qualifier, LONGEST_QUALIFIER).strip() + ")";
        return Columns.left(name, Names.LONGEST - ending.length()).strip() + ending;
    }

    /** The bowler of a group, such as a club, who has this name or this short name. The one who has it as their name comes first. */
    public static Optional<Bowler> findAmong(Sql sql, String name, LongPredicate isInGroup) {
        List<Bowler> named = fitting(sql, name);
        List<Bowler> namesakes = sql.list(
                FOUND + "WHERE a.short_key = ?",
                row -> Bowler.of(row.getLong(1), row.getString(2)),
                Names.person(name));
        return Stream.concat(named.size() == 1 ? named.stream() : Stream.empty(), namesakes.stream())
                .filter(bowler -> isInGroup.test(bowler.id()))
                .findFirst();
    }

    /** What a bowler is called within a group: their short name, unless that means someone else there. */
    public static String nameAmong(Sql sql, long id, LongPredicate isInGroup) {
        Bowler bowler = find(sql, id).orElseThrow();
        return sql.text("SELECT short_name FROM bowler WHERE id = ? AND short_name IS NOT NULL", bowler.id())
                .filter(name -> findAmong(sql, name, other -> other == bowler.id() || isInGroup.test(other))
                        .equals(Optional.of(bowler)))
                .orElse(bowler.name());
    }

    /** A logged id with the name that a board shows today. The id stays, so that a match of two who were later merged still folds. */
    public static Bowler onBoard(Sql sql, long id) {
        return Bowler.of(
                id,
                sql.text(
                                "SELECT coalesce(b.short_name, b.name) FROM bowler a JOIN bowler b ON b.id = coalesce(a.merged_into, a.id) WHERE a.id = ?",
                                id)
                        .orElseThrow());
    }

    /** Today's name of the bowler with this id, which no other bowler has. */
    public static String nameOf(Sql sql, long id) {
        return find(sql, id).orElseThrow().name();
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
