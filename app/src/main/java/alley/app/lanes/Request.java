package alley.app.lanes;

import alley.app.store.Sql;
import alley.app.text.Problem;

/**
 * A write that is applied once, however often it is sent.
 *
 * @param fingerprint the same for all sendings of one write
 */
public record Request(String key, String fingerprint) {
    /**
     * Notes what its key stands for in a match, or refuses it if that is something else.
     *
     * @param isKnown whether a write has this key. One that 1.0.0 stored has no fingerprint, and stands for anything.
     */
    void note(Sql sql, String matchId, boolean isKnown) {
        String first = sql.text("SELECT fingerprint FROM request WHERE match = ? AND key = ?", matchId, key)
                .orElse(null);
        if (first == null && !isKnown) {
            sql.run("INSERT INTO request VALUES (?, ?, ?)", matchId, key, fingerprint);
        } else if (first != null && !first.equals(fingerprint)) {
            throw new Problem("lanes.key-reused");
        }
    }
}
