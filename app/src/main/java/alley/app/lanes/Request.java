package alley.app.lanes;

import alley.app.store.Sql;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;

/**
 * A write that is applied once, however often it is sent.
 *
 * @param fingerprint the same for all sendings of one write
 */
public record Request(String key, String fingerprint) {
    /** Remembers which request this key was first used for in a match, and refuses the key with any other request. */
    void note(Sql sql, String matchId) {
        String first = sql.text("SELECT fingerprint FROM request WHERE match = ? AND key = ?", matchId, key)
                .orElse(null);
        if (first == null) {
            sql.run("INSERT INTO request VALUES (?, ?, ?)", matchId, key, fingerprint);
        } else if (!first.equals(fingerprint)) {
            throw new Problem(ErrorCode.KEY_REUSED, "lanes.key-reused");
        }
    }
}
