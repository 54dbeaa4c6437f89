package alley.app.lanes;

import static java.util.stream.Collectors.joining;

import alley.app.games.StoredMatch;
import alley.bowling.Match;
import alley.bowling.series.Series;
import java.util.List;
import java.util.stream.Stream;

/**
 * A stored match within its series, under the terms of whoever organises it: all that a board shows.
 *
 * @param organisedGames how many of the series' games count for an organiser, which is 0 if it has none
 */
public record Scoreboard(
        StoredMatch stored, Series series, int organisedGames, boolean onPair, List<Organiser.TeamNote> notes) {
    public String id() {
        return stored.id();
    }

    public int version() {
        return stored.version();
    }

    /** Whether this game counts for an organiser, who then sets its handicaps and rules. */
    public boolean isOrganised() {
        return stored.number() <= organisedGames;
    }

    /** Whether this game is over, and no organiser expects another. */
    boolean mayEndTheSeries() {
        return match().isComplete() && stored.number() >= organisedGames;
    }

    /** Its lane, and the one after it if it is on a pair. */
    public List<String> lanes() {
        return Stream.concat(
                        Stream.of(stored.lane()), LaneNames.evenLaneOf(stored.lane()).filter(other -> onPair).stream())
                .toList();
    }

    /** Who bowls: the teams, if there are any. */
    public String names() {
        return match().lineUp().stream()
                .map(line -> line.team().orElse(line.name()))
                .distinct()
                .collect(joining(", "));
    }

    public Match match() {
        return series.match();
    }
}
