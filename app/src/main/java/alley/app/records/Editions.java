package alley.app.records;

import alley.app.games.Games;
import alley.app.games.StoredGame;
import alley.app.store.Sql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Sorts out the games of an import that have uids. Of two games with one uid, the higher revision stays. */
final class Editions {
    private final List<List<StoredGame>> strangers = new ArrayList<>();
    private final List<StoredGame> newer = new ArrayList<>();
    private final Set<String> stored = new HashSet<>();
    private int outdated;

    private record Latest(StoredGame game, boolean isSettled) {}

    Editions(Sql sql, List<List<StoredGame>> files) {
        Map<String, StoredGame> highest = new HashMap<>();
        for (List<StoredGame> file : files) {
            for (StoredGame game : file) {
                if (!game.edition().uid().isEmpty()) {
                    highest.merge(game.edition().uid(), game, (first, other) -> isNewer(other, first) ? other : first);
                }
            }
        }
        Sql.Row<StoredGame> reader = Games.reader(sql);
        for (List<StoredGame> file : files) {
            List<StoredGame> rest = new ArrayList<>();
            for (StoredGame game : file) {
                if (game.edition().uid().isEmpty()) {
                    rest.add(game);
                } else if (highest.remove(game.edition().uid(), game)) {
                    latest(sql, reader, game.edition().uid())
                            .ifPresentOrElse(latest -> compare(game, latest), () -> rest.add(game));
                }
            }
            strangers.add(rest);
        }
    }

    private static Optional<Latest> latest(Sql sql, Sql.Row<StoredGame> reader, String uid) {
        return sql.first(
                "SELECT " + Games.COLUMNS + """
                , deleted OR competition IS NOT NULL AS settled FROM game g
                WHERE uid = ? AND earlier_form_of IS NULL AND (import IS NULL OR import IN (SELECT id FROM import WHERE done))
                ORDER BY revision DESC, id DESC""", row -> new Latest(reader.read(row), row.getBoolean("settled")), uid);
    }

    /** No file changes a game that the host deleted, or one that a competition counts. */
    private void compare(StoredGame game, Latest latest) {
        stored.add(game.edition().uid());
        if (isNewer(game, latest.game()) && !latest.isSettled()) {
            newer.add(game);
        } else if (!game.named(latest.game().name()).isSameAs(latest.game())) {
            outdated++;
        }
    }

    private static boolean isNewer(StoredGame one, StoredGame other) {
        return one.edition().revision() > other.edition().revision();
    }

    /** For each file, the games that the record has no uid of. */
    List<List<StoredGame>> strangers() {
        return strangers;
    }

    /** Those that take the place of a stored game. */
    List<StoredGame> newer() {
        return newer;
    }

    /** Whether a stored game is in the files under its uid, and so is no other game's twin. */
    boolean hasMatched(StoredGame game) {
        return stored.contains(game.edition().uid());
    }

    /** How many differ from the stored game, and don't take its place. */
    int outdated() {
        return outdated;
    }
}
