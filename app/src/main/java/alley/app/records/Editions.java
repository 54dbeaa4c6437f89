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
    private static final String STORED = "(import IS NULL OR import IN (SELECT id FROM import WHERE done))";

    private final Sql sql;
    private final Sql.Row<StoredGame> reader;
    private final List<List<StoredGame>> unmatched = new ArrayList<>();
    private final List<StoredGame> newer = new ArrayList<>();
    private final List<Alias> aliases = new ArrayList<>();
    private final Set<String> matched = new HashSet<>();
    private final List<StoredGame> outdated = new ArrayList<>();

    /**
     * A file's own uid and revision for a game that is stored under another uid.
     *
     * @param replaces whether the import changes that game, so that taking it back must forget this too
     */
    record Alias(StoredGame.Edition inFile, String uid, boolean replaces) {}

    private record Latest(StoredGame game, boolean isSettled) {}

    Editions(Sql sql, List<List<StoredGame>> files) {
        this.sql = sql;
        this.reader = Games.reader(sql);
        Map<String, StoredGame> highest = new HashMap<>();
        for (List<StoredGame> file : files) {
            for (StoredGame game : file) {
                if (!game.edition().uid().isEmpty()) {
                    highest.merge(
                            game.edition().uid(),
                            game,
                            (first, other) ->
                                    other.edition().revision() > first.edition().revision() ? other : first);
                }
            }
        }
        for (List<StoredGame> file : files) {
            List<StoredGame> rest = new ArrayList<>();
            for (StoredGame game : file) {
                if (game.edition().uid().isEmpty()
                        || (highest.remove(game.edition().uid(), game) && !match(game))) {
                    rest.add(game);
                }
            }
            unmatched.add(rest);
        }
    }

    /** Compares a game with the stored one of its uid, and says whether there is one. */
    private boolean match(StoredGame game) {
        StoredGame.Edition inFile = game.edition();
        Optional<Latest> own = latest(inFile.uid());
        Optional<StoredGame.Edition> alias = own.isPresent()
                ? Optional.empty()
                : sql.first(
                        "SELECT uid, revision FROM game_alias WHERE alias = ? AND " + STORED
                                + " ORDER BY revision DESC",
                        row -> new StoredGame.Edition(row.getString(1), row.getInt(2)),
                        inFile.uid());
        Latest latest =
                own.or(() -> alias.flatMap(known -> latest(known.uid()))).orElse(null);
        if (latest == null) {
            return false;
        }
        StoredGame.Edition stored = latest.game().edition();
        matched.add(stored.uid());
        if (latest.isSettled() || inFile.revision() <= alias.orElse(stored).revision()) {
            if (!game.named(latest.game().name()).isSameAs(latest.game())) {
                outdated.add(game);
            }
        } else if (alias.isEmpty()) {
            newer.add(game);
        } else {
            newer.add(game.as(new StoredGame.Edition(stored.uid(), stored.revision() + 1)));
            aliases.add(new Alias(inFile, stored.uid(), true));
        }
        return true;
    }

    /** No file changes a game that was deleted, that a fuller record has replaced, or that follows a match or a competition. */
    private Optional<Latest> latest(String uid) {
        return sql.first(
                "SELECT " + Games.COLUMNS
                        + ", deleted OR match IS NOT NULL OR competition IS NOT NULL OR covered_by IS NOT NULL AS settled"
                        + " FROM game g WHERE uid = ? AND earlier_form_of IS NULL AND " + STORED
                        + " ORDER BY revision DESC, id DESC",
                row -> new Latest(reader.read(row), row.getBoolean("settled")),
                uid);
    }

    /** Takes note that a game is the stored one with this uid, so that it is known again once it has changed. */
    void isTwinOf(StoredGame game, String uid) {
        if (!game.edition().uid().isEmpty() && !uid.isEmpty()) {
            aliases.add(new Alias(game.edition(), uid, false));
        }
    }

    /** For each file, the games that the record knows by no uid. */
    List<List<StoredGame>> unmatched() {
        return unmatched;
    }

    /** Those that take the place of a stored game. */
    List<StoredGame> newer() {
        return newer;
    }

    List<Alias> aliases() {
        return aliases;
    }

    /** Whether a stored game is in the files under its uid, and so is no other game's twin. */
    boolean hasMatched(StoredGame game) {
        return matched.contains(game.edition().uid());
    }

    /** Those that differ from the stored game, and don't take its place. */
    List<StoredGame> outdated() {
        return outdated;
    }
}
