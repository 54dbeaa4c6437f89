package alley.app.lanes;

import alley.app.games.StoredMatch;
import alley.bowling.Match;
import alley.bowling.series.Series;
import java.util.List;

/** A stored match within its series, under the terms of whoever organises it: all that a board shows. */
public record Scoreboard(
        StoredMatch stored, Series series, boolean handicapsAreSet, boolean onPair, List<Organiser.TeamNote> notes) {
    public String id() {
        return stored.id();
    }

    public int version() {
        return stored.version();
    }

    public Match match() {
        return series.match();
    }
}
