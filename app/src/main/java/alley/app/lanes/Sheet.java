package alley.app.lanes;

import alley.app.games.Series;
import alley.app.games.StoredMatch;
import alley.bowling.Match;

/** A stored match within its series: all that a board shows. */
public record Sheet(StoredMatch stored, Series series) {
    public String id() {
        return stored.id();
    }

    public int version() {
        return stored.version();
    }

    public Match match() {
        return stored.match();
    }
}
