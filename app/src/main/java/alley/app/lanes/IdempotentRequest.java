package alley.app.lanes;

import alley.app.store.Sql;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;

/**
 * An idempotency key, which ensures that a write is applied only once however often it is sent.
 *
 * @param fingerprint identifies the content of the write, and is equal for every retry
 */
public record IdempotentRequest(String key, String fingerprint) {
    /** Records the key's first use in a match, and throws if the key is reused for a different request. */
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
