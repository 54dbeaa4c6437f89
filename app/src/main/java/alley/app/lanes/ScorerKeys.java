package alley.app.lanes;

import alley.app.store.Store;
import alley.app.text.Problem;
import java.util.Optional;

/** Each series has one key that lets its bowlers score. A key starts with its series' id, so no secret is looked up. */
public record ScorerKeys(Store store) {
    static String make(String seriesId) {
        return seriesId + "-" + Keys.secret();
    }

    public String of(String seriesId) {
        return find(seriesId).orElseThrow(() -> new Problem("lanes.no-such-match"));
    }

    /** The series that this key opens. */
    public Optional<String> seriesOf(String offered) {
        String seriesId = offered.substring(0, Math.max(0, offered.indexOf('-')));
        return find(seriesId).filter(key -> Keys.same(offered, key)).map(key -> seriesId);
    }

    /** Locks out every phone that has the old key. */
    public void revoke(String seriesId) {
        store.change(sql -> sql.run("UPDATE series SET scorer_key = ? WHERE id = ?", make(seriesId), seriesId));
    }

    private Optional<String> find(String seriesId) {
        return store.read(sql -> sql.text("SELECT scorer_key FROM series WHERE id = ?", seriesId));
    }
}
