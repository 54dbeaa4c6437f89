package alley.app.lanes;

import alley.app.games.Series;
import alley.app.games.StoredMatch;
import alley.bowling.Match;
import alley.bowling.league.Seat;
import java.util.List;

/** A stored match within its series: all that a board shows. */
public record Scoreboard(StoredMatch stored, Series series, List<TeamNote> notes) {
    /**
     * What a league adds about a team.
     *
     * @param points as they stand
     * @param blind its absent and vacant lines
     * @param provisional the newcomers, whose handicaps are not final
     */
    public record TeamNote(String team, double points, List<Seat> blind, List<String> provisional) {}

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
