package alley.app.records;

import alley.app.games.StoredGameUpdater;
import alley.app.games.StoredGames;
import alley.app.store.Sql;
import alley.app.store.Store;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Bowler;
import java.util.List;
import java.util.Optional;

/**
 * Merges two bowlers' records into one, and undoes such merges.
 *
 * @param rows rewrites a match's stored games when a merge is undone
 * @param afterwards runs after the commit, to finish the record updates that the listener queued
 */
public record BowlerMerges(Store store, StoredGameUpdater rows, MergeListener listener, Runnable afterwards) {
    /**
     * Carries a merge, or its undo, into the competitions. The listener must run {@code change} itself, so that it can
     * compare the results before and after. It returns a message for each competition that was amended.
     */
    public interface MergeListener {
        List<Message> follow(Sql sql, long gone, long kept, boolean undone, Runnable change);
    }

    private record Merge(long id, long gone, long kept, long afterEvent) {}

    /** Merges {@code gone} into {@code kept}, and returns a message for each competition that was amended. */
    public List<Message> merge(Bowler gone, Bowler kept) {
        if (gone.id() == kept.id()) {
            throw new Problem("bowlers.same", kept.name());
        }
        List<Message> amended =
                store.write(sql -> listener.follow(sql, gone.id(), kept.id(), false, () -> join(sql, gone, kept)));
        afterwards.run();
        return amended;
    }

    private static void join(Sql sql, Bowler gone, Bowler kept) {
        String insert = "INSERT INTO merge (gone, kept, after_event)"
                + " VALUES (?, ?, (SELECT coalesce(max(serial), 0) FROM match_event)) RETURNING id";
        long merge = sql.number(insert, gone.id(), kept.id());
        sql.run("INSERT INTO merged_name SELECT ?, id FROM bowler WHERE merged_into = ?", merge, gone.id());
        String games = "SELECT ?2, id, line_name, throwers, iif(throwers = '', '', balls) FROM game g WHERE ";
        sql.run("INSERT INTO merged_game " + games + StoredGames.OF_BOWLER, gone.id(), merge);
        sql.run("UPDATE bowler SET merged_into = ?1 WHERE id = ?2 OR merged_into = ?2", kept.id(), gone.id());
        sql.run("UPDATE game SET bowler = ? WHERE bowler = ?", kept.id(), gone.id());
        sql.run("UPDATE OR REPLACE game_thrower SET bowler = ? WHERE bowler = ?", kept.id(), gone.id());
        // A game shared by only the two merged bowlers becomes an ordinary game of the kept bowler.
        sql.run("""
                    UPDATE game SET bowler = ?1, line_name = '', throwers = ''
                    WHERE id IN (SELECT game FROM game_thrower WHERE bowler = ?1)
                      AND NOT EXISTS (SELECT 1 FROM game_thrower WHERE game = game.id AND bowler != ?1)""", kept.id());
        sql.run(
                "DELETE FROM game_thrower WHERE bowler = ?1 AND game IN (SELECT id FROM game WHERE bowler = ?1)",
                kept.id());
        sql.run("UPDATE names_revision SET revision = revision + 1");
    }

    /** Brings back the named bowler, who was merged away. Games added after the merge stay with the kept bowler. */
    public List<Message> undo(String name) {
        String query =
                "SELECT m.id, gone, kept, after_event FROM merge m JOIN bowler b ON b.id = m.gone WHERE name_key = ?";
        Sql.RowMapper<Merge> reader = row -> new Merge(row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4));
        List<Message> amended = store.write(sql -> {
            Merge merge = sql.first(query, reader, Names.key(name))
                    .orElseThrow(() -> new Problem("bowlers.not-merged", name));
            Optional<String> later =
                    sql.text("SELECT name FROM bowler WHERE id = ? AND merged_into IS NOT NULL", merge.kept());
            if (later.isPresent()) {
                throw new Problem("bowlers.merged-since", later.get());
            }
            return listener.follow(sql, merge.gone(), merge.kept(), true, () -> split(sql, merge));
        });
        afterwards.run();
        return amended;
    }

    private void split(Sql sql, Merge merge) {
        sql.run("UPDATE bowler SET merged_into = NULL WHERE id = ?", merge.gone());
        String names = "SELECT bowler FROM merged_name WHERE merge = ?";
        sql.run("UPDATE bowler SET merged_into = ? WHERE id IN (" + names + ")", merge.gone(), merge.id());
        String restoreGames = "UPDATE game SET bowler = ? WHERE bowler = ? AND uid IN"
                + " (SELECT uid FROM merged_game m JOIN game g ON g.id = m.game WHERE merge = ? AND m.throwers = '')";
        sql.run(restoreGames, merge.gone(), merge.kept(), merge.id());
        restoreShared(sql, merge);
        sql.run("DELETE FROM merge WHERE id = ?", merge.id());
        sql.run("UPDATE names_revision SET revision = revision + 1");
        // Matches that were under way during the merge get their bowlers back from the log.
        String query = "SELECT DISTINCT match FROM game g WHERE " + StoredGames.OF_BOWLER
                + " AND match IN (SELECT match FROM match_event WHERE serial > ?2)";
        sql.texts(query, merge.kept(), merge.afterEvent()).forEach(match -> rows.refresh(sql, match));
    }

    /**
     * Restores the games that several bowlers shared, as in Baker. A game whose balls were corrected after the merge is
     * left as it is, because who threw each ball is no longer known.
     */
    private static void restoreShared(Sql sql, Merge merge) {
        List<Long> games = sql.list("""
                UPDATE game SET bowler = NULL, line_name = m.line_name, throwers = m.throwers FROM merged_game m
                WHERE m.merge = ? AND m.game = game.id AND m.throwers != '' AND m.balls = game.balls RETURNING id""", row -> row.getLong(1), merge.id());
        for (long game : games) {
            sql.run("DELETE FROM game_thrower WHERE game = ?", game);
            sql.run("""
                    INSERT INTO game_thrower SELECT DISTINCT coalesce(b.merged_into, b.id), g.id
                    FROM game g, json_each('[' || replace(g.throwers, ' ', ',') || ']') thrower JOIN bowler b ON b.id = thrower.value
                    WHERE g.id = ?""", game);
        }
    }
}
