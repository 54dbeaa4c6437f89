package alley.app.records;

import alley.app.games.Bowlers;
import alley.app.games.Games;
import alley.app.games.StoredGame;
import alley.app.sheets.Hints;
import alley.app.store.Sql;
import alley.app.store.Store;
import alley.app.text.Problem;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;

/** Stores drafts, and takes them back. Both work in batches, so that a live ball never waits long, and show at once. */
public record Imports(Store store) {
    private static final int BATCH = 2_500;

    /**
     * What an import did, or would do.
     *
     * @param id 0 if nothing was stored
     * @param detailed how many of the added games were there before as totals
     * @param changed how many stored games a newer revision replaces
     * @param outdated the known games that the record has in another form, which stays
     */
    public record Outcome(
            long id,
            int added,
            int changed,
            int known,
            int detailed,
            List<StoredGame> outdated,
            List<String> newBowlers) {}

    public record Past(long id, Instant at, String files, int games) {}

    /**
     * Starts an empty draft.
     *
     * @param storeAs for names in the files, other names to store their games under; the empty name stands for games that name no one
     * @param progress is told how many rows have been read
     */
    public Draft draft(Hints hints, Map<String, String> storeAs, IntConsumer progress) {
        Map<String, String> firstMembers = new HashMap<>();
        store.read(sql -> sql.list(
                        "SELECT name_key, member FROM first_member",
                        row -> Map.entry(row.getString(1), row.getString(2))))
                .forEach(each -> firstMembers.put(each.getKey(), each.getValue()));
        return new Draft(hints, storeAs, firstMembers, progress);
    }

    public Outcome preview(Draft draft) {
        return outcome(0, draft, store.read(sql -> new Duplicates(sql, draft.files())), newBowlers(draft));
    }

    private List<String> newBowlers(Draft draft) {
        return store.read(sql -> draft.names().stream()
                .map(Draft.Named::as)
                .filter(name -> !name.isEmpty() && Bowlers.find(sql, name).isEmpty())
                .distinct()
                .toList());
    }

    private static Outcome outcome(long id, Draft draft, Duplicates twins, List<String> newBowlers) {
        return new Outcome(
                id,
                twins.fresh().size(),
                twins.revised().size(),
                (int) draft.games().count()
                        - twins.fresh().size()
                        - twins.revised().size(),
                twins.covered().size(),
                twins.outdated(),
                newBowlers);
    }

    /** Stores the games that are new. Progress is told in percent. */
    public Outcome store(Draft draft, IntConsumer progress) {
        return store.alone("import", () -> {
            purge();
            Duplicates twins = store.read(sql -> new Duplicates(sql, draft.files()));
            List<String> newBowlers = newBowlers(draft);
            List<StoredGame> games = new ArrayList<>(twins.fresh());
            games.addAll(twins.revised());
            if (games.isEmpty()) {
                keep(twins.aliases(), 0);
                return outcome(0, draft, twins, newBowlers);
            }
            long id = store.write(sql -> sql.number(
                    "INSERT INTO import (at, files, games) VALUES (?, ?, ?) RETURNING id",
                    System.currentTimeMillis(),
                    draft.title(),
                    games.size()));
            inBatches(games, progress, (sql, batch) -> new Games(sql).addAll(batch, id));
            inBatches(
                    twins.revised(),
                    percent -> {},
                    (sql, batch) -> batch.forEach(game -> sql.run(
                            "UPDATE game SET revised = 1 WHERE uid = ?",
                            game.edition().uid())));
            inBatches(
                    twins.covered(),
                    percent -> {},
                    (sql, batch) ->
                            batch.forEach(total -> sql.run("UPDATE game SET covered_by = ? WHERE id = ?", id, total)));
            inBatches(
                    List.copyOf(draft.firstMembers().entrySet()),
                    percent -> {},
                    (sql, batch) -> batch.forEach(each -> sql.run(
                            "INSERT OR IGNORE INTO first_member VALUES (?, ?, ?)",
                            each.getKey(),
                            each.getValue(),
                            id)));
            keep(twins.aliases(), id);
            store.change(sql -> sql.run("UPDATE import SET done = 1 WHERE id = ?", id));
            return outcome(id, draft, twins, newBowlers);
        });
    }

    private void keep(List<Editions.Alias> aliases, long id) {
        inBatches(
                aliases,
                percent -> {},
                (sql, batch) -> batch.forEach(alias -> sql.run(
                        "INSERT OR REPLACE INTO game_alias VALUES (?, ?, ?, ?)",
                        alias.inFile().uid(),
                        alias.inFile().revision(),
                        alias.uid(),
                        alias.replaces() ? id : null)));
    }

    private <T> void inBatches(List<T> all, IntConsumer progress, BiConsumer<Sql, List<T>> work) {
        for (int start = 0; start < all.size(); start += BATCH) {
            List<T> batch = all.subList(start, Math.min(start + BATCH, all.size()));
            store.change(sql -> work.accept(sql, batch));
            progress.accept((int) (100L * (start + batch.size()) / all.size()));
            letOthersWrite();
        }
    }

    /** Another process finds the lock free only by trying at the right moment. */
    private static void letOthersWrite() {
        java.util.concurrent.locks.LockSupport.parkNanos(Duration.ofMillis(4).toNanos());
    }

    public List<Past> past() {
        return store.read(sql -> sql.list(
                "SELECT id, at, files, games FROM import WHERE done ORDER BY id DESC LIMIT 200",
                row -> new Past(
                        row.getLong(1), Instant.ofEpochMilli(row.getLong(2)), row.getString(3), row.getInt(4))));
    }

    /** Removes the games that an import added, and returns how many that was. */
    public long takeBack(long id) {
        return store.alone("import", () -> {
            long games = store.write(
                    sql -> sql.number("UPDATE import SET done = 0 WHERE id = ? AND done RETURNING games", id));
            if (games == 0) {
                throw new Problem("import.no-such-import", id);
            }
            purge();
            return games;
        });
    }

    /** Clears away imports that were taken back, or cut short. */
    private void purge() {
        while (store.write(sql -> sql.run(
                        "DELETE FROM game WHERE id IN (SELECT id FROM game WHERE import IN (SELECT id FROM import WHERE NOT done) LIMIT ?)",
                        BATCH))
                > 0) {
            letOthersWrite();
        }
        store.change(sql -> sql.run("DELETE FROM import WHERE NOT done"));
    }
}
