package alley.app.records.imports;

import alley.app.games.StoredGame;
import alley.app.games.StoredGames;
import alley.app.store.Sql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Matches imported games to stored games by uid. Of two games with the same uid, the higher revision wins. */
final class UidMatcher {
    private final Sql sql;
    private final Sql.RowMapper<StoredGame> reader;
    private final ImportPlan plan;
    private final List<List<StoredGame>> unmatched = new ArrayList<>();
    private final Set<String> matched = new HashSet<>();

    UidMatcher(Sql sql, List<List<StoredGame>> files, ImportPlan plan) {
        this.sql = sql;
        this.reader = StoredGames.reader(sql);
        this.plan = plan;
        Map<String, StoredGame> highest = new HashMap<>();
        for (StoredGame game : files.stream().flatMap(List::stream).toList()) {
            StoredGame.GameRevision edition = game.edition();
            StoredGame best = highest.get(edition.uid());
            if (!edition.uid().isEmpty()
                    && (best == null || edition.revision() > best.edition().revision())) {
                highest.put(edition.uid(), game);
            }
        }
        for (List<StoredGame> games : files) {
            ImportPlan.FilePlan file = plan.files.get(unmatched.size());
            List<StoredGame> rest = new ArrayList<>();
            for (StoredGame game : games) {
                String uid = game.edition().uid();
                if (!uid.isEmpty() && !highest.remove(uid, game)) {
                    file.known.add(game);
                } else if (uid.isEmpty() || !match(game, file)) {
                    rest.add(game);
                }
            }
            unmatched.add(rest);
        }
    }

    /** Plans what to do with a game whose uid is stored, or returns false if the uid is unknown. */
    private boolean match(StoredGame game, ImportPlan.FilePlan file) {
        StoredGame.GameRevision inFile = game.edition();
        LatestRevision latest = LatestRevision.of(sql, reader, inFile.uid()).orElse(null);
        Optional<StoredGame.GameRevision> alias = latest == null ? aliasOf(inFile.uid()) : Optional.empty();
        if (alias.isPresent()) {
            latest = LatestRevision.of(sql, reader, alias.get().uid()).orElse(null);
        }
        if (latest == null) {
            return false;
        }
        StoredGame stored = latest.game();
        matched.add(stored.edition().uid());
        if (latest.isSettled()
                || inFile.revision() <= alias.orElse(stored.edition()).revision()) {
            boolean differs = !game.named(stored.name()).isSameAs(stored);
            file.known.add(game);
            file.held.add(differs ? firstRow(stored.edition().uid()) : stored.id());
            if (differs) {
                plan.outdated.add(game);
            }
        } else if (alias.isEmpty()) {
            file.changes.add(new ImportPlan.GameChange(stored, game));
        } else {
            file.changes.add(new ImportPlan.GameChange(
                    stored, game.as(latest.revisedTo(game).edition())));
            plan.aliases.add(new ImportPlan.UidAlias(inFile, stored.edition().uid(), true));
        }
        return true;
    }

    private Optional<StoredGame.GameRevision> aliasOf(String uid) {
        String query = "SELECT uid, revision FROM game_alias WHERE alias = ? AND " + LatestRevision.STORED
                + " ORDER BY revision DESC";
        return sql.first(query, row -> new StoredGame.GameRevision(row.getString(1), row.getInt(2)), uid);
    }

    /** Returns a game's first row. An outdated file holds that row, so that a later revision can still be undone. */
    private long firstRow(String uid) {
        return sql.number("SELECT min(id) FROM game WHERE uid = ? AND earlier_form_of IS NULL", uid);
    }

    /** Returns, for each file, the games that have no uid or an unknown uid. */
    List<List<StoredGame>> unmatched() {
        return unmatched;
    }

    /** Whether a stored game was matched by uid, and so can't match any other game in the files. */
    boolean hasMatched(String uid) {
        return matched.contains(uid);
    }
}
