package alley.app.lanes;

import alley.app.store.RevokedKeys;
import alley.app.store.Sql;
import alley.app.store.Store;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Each series has one key that lets its bowlers score. A key starts with its series' id, so no secret is looked up. */
public record ScorerKeys(Store store) {
    static String make(String seriesId) {
        return seriesId + "-" + Keys.secret();
    }

    public String of(String seriesId) {
        return find(seriesId).orElseThrow(() -> new Problem(ErrorCode.NO_SUCH_MATCH, "lanes.no-such-match"));
    }

    /** The series that this key opens. */
    public Optional<String> seriesOf(String offered) {
        String seriesId = offered.substring(0, Math.max(0, offered.indexOf('-')));
        return find(seriesId).filter(key -> Keys.same(offered, key)).map(key -> seriesId);
    }

    /** Locks out every phone that has the old key, for good: restoring a backup doesn't let it in again. */
    public void revoke(String seriesId) {
        store.change(sql -> {
            String oldKey =
                    find(sql, seriesId).orElseThrow(() -> new Problem(ErrorCode.NO_SUCH_MATCH, "lanes.no-such-match"));
            new RevokedKeys(store.folder()).revoke(sql, seriesId, oldKey, make(seriesId));
        });
    }

    /**
     * The request under which a form starts a series, or null if it has no key of its own. Sending it again hands over the
     * series' key, so it must be as hard to guess, and is kept apart from the keys that programs choose.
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
