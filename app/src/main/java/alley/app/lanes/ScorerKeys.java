package alley.app.lanes;

import alley.app.store.RevokedKeys;
import alley.app.store.Sql;
import alley.app.store.Store;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Manages the secret key that lets a series' bowlers enter scores. A key starts with its series' id, so that the
 * database is searched by id and never by the secret.
 */
public record ScorerKeys(Store store) {
    static String make(String seriesId) {
        return seriesId + "-" + RandomKeys.secret();
    }

    public String of(String seriesId) {
        return find(seriesId).orElseThrow(Scoreboards::noSuchMatch);
    }

    /** Returns the id of the series that the offered key unlocks. */
    public Optional<String> seriesOf(String offered) {
        String seriesId = offered.substring(0, Math.max(0, offered.indexOf('-')));
        return find(seriesId).filter(key -> RandomKeys.same(offered, key)).map(key -> seriesId);
    }

    /** Locks out every phone that has the old key. Even restoring a backup does not make the old key valid again. */
    public void revoke(String seriesId) {
        store.change(sql -> {
            String oldKey = find(sql, seriesId).orElseThrow(Scoreboards::noSuchMatch);
            new RevokedKeys(store.folder()).revoke(sql, seriesId, oldKey, make(seriesId));
        });
    }

    /**
     * Returns the request key for a form that starts a series, or null if the form's key is malformed. Resending the
     * form reveals the scorer key, so the form's key must be equally hard to guess. A prefix separates these request
     * keys from the keys that API clients choose.
     */
    public static @Nullable String requestOfForm(String key) {
        return key.matches("[0-9a-f]{32}") ? RevokedKeys.FORM_REQUEST + key : null;
    }

    private Optional<String> find(String seriesId) {
        return store.read(sql -> find(sql, seriesId));
    }

    private static Optional<String> find(Sql sql, String seriesId) {
        return sql.text("SELECT scorer_key FROM series WHERE id = ?", seriesId);
    }
}
