package alley.app.arcade;

import alley.app.store.Sql;
import alley.app.store.Store;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.wings.Outcome;
import alley.wings.Replay;
import alley.wings.Result;
import alley.wings.World;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Stores the progress and high scores of Wings Quest: each player's best win on each built-in level. */
public record Arcade(Store store) {
    public static final int MAX_PLAYERS = 1_000;
    private static final int SHOWN = 10;
    private static final String BY_RANK = " FROM wings_win WHERE level = ? ORDER BY score DESC, ticks, id";

    public record Win(long id, int level, String player, int score, int ticks) {
        public int seconds() {
            return ticks / World.TICKS_A_SECOND;
        }
    }

    public record Recording(Win win, Replay replay) {}

    /** The level of a submitted win, and a message that says whether the win was saved. */
    public record SubmittedWin(int level, Message verdict) {}

    /** Saves a win if it is the player's best. The score comes from replaying the inputs, not from the client. */
    public SubmittedWin submit(String player, String recorded) {
        String name = Names.checked(player);
        Replay replay = WingsFiles.parse("replay", recorded, text -> {
            Replay offered = Replay.read(text);
            return Replay.of(offered.level(), offered.seed(), offered.inputs());
        });
        int level = Levels.numberOf(replay.level());
        if (level == 0 || replay.recorded().outcome() != Outcome.WON) {
            throw new Problem("wings.not-a-win");
        }
        return store.write(sql -> {
            keep(sql, level, name, replay);
            return new SubmittedWin(level, verdict(sql, level, name, replay));
        });
    }

    private static void keep(Sql sql, int level, String name, Replay replay) {
        Result result = replay.recorded();
        String key = Names.key(name);
        String deleteWorse = "DELETE FROM wings_win WHERE player_key = ? AND level = ? AND (score, -ticks) < (?, ?)";
        sql.run(deleteWorse, key, level, result.score(), -result.ticks());
        String insert =
                "INSERT OR IGNORE INTO wings_win (level, player, player_key, score, ticks, replay) VALUES (?, ?, ?, ?, ?, ?)";
        sql.run(insert, level, name, key, result.score(), result.ticks(), replay.toString());
        sql.run("DELETE FROM wings_win WHERE id IN (SELECT id" + BY_RANK + " LIMIT -1 OFFSET ?)", level, MAX_PLAYERS);
    }

    /** Derives the message from the stored wins, so that a win that is sent twice gets the same answer. */
    private static Message verdict(Sql sql, int level, String name, Replay replay) {
        String query = "SELECT id, level, player, score, ticks FROM wings_win WHERE player_key = ? AND level = ?";
        Optional<Win> kept = sql.first(query, Arcade::win, Names.key(name), level);
        if (kept.isEmpty()) {
            return Message.of("wings.list-full", MAX_PLAYERS);
        }
        Win best = kept.get();
        if (best.score() > replay.recorded().score()) {
            return Message.of("wings.not-best", best.player(), best.score());
        }
        if (sql.number("SELECT replay = ? FROM wings_win WHERE id = ?", replay.toString(), best.id()) == 0) {
            return Message.of("wings.not-quicker", best.player(), best.score());
        }
        String rank = "SELECT count(*) FROM wings_win WHERE level = ? AND (-score, ticks, id) <= (?, ?, ?)";
        long place = sql.number(rank, level, -best.score(), best.ticks(), best.id());
        return place <= SHOWN
                ? Message.of("wings.saved", name, place)
                : Message.of("wings.saved-unlisted", name, place, SHOWN);
    }

    public List<Win> highScores(int level) {
        return store.read(sql ->
                sql.list("SELECT id, level, player, score, ticks" + BY_RANK + " LIMIT ?", Arcade::win, level, SHOWN));
    }

    /** Maps each level that the player has won to the player's best score. */
    public Map<Integer, Integer> progress(String player) {
        Map<Integer, Integer> best = new TreeMap<>();
        String query = "SELECT id, level, player, score, ticks FROM wings_win WHERE player_key = ?";
        List<Win> wins = store.read(sql -> sql.list(query, Arcade::win, Names.key(player)));
        wins.forEach(win -> best.put(win.level(), win.score()));
        return best;
    }

    /** Returns the first level that the player has not won, or the last level if all are won. */
    public int nextLevel(String player) {
        Set<Integer> won = progress(player).keySet();
        return IntStream.range(1, Levels.COUNT)
                .filter(level -> !won.contains(level))
                .findFirst()
                .orElse(Levels.COUNT);
    }

    public Recording recording(long id) {
        String query = "SELECT id, level, player, score, ticks, replay FROM wings_win WHERE id = ?";
        return store.read(sql -> sql.first(query, row -> new Recording(win(row), Replay.read(row.getString(6))), id))
                .orElseThrow(() -> new Problem(ErrorCode.NOT_FOUND, "wings.no-such-score"));
    }

    public void remove(long id) {
        store.change(sql -> sql.run("DELETE FROM wings_win WHERE id = ?", id));
    }

    private static Win win(ResultSet row) throws SQLException {
        return new Win(row.getLong(1), row.getInt(2), row.getString(3), row.getInt(4), row.getInt(5));
    }
}
