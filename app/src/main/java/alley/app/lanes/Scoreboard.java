package alley.app.lanes;

import static java.util.stream.Collectors.joining;

import alley.app.games.StoredMatch;
import alley.bowling.Match;
import alley.bowling.series.Series;
import java.util.List;
import java.util.stream.Stream;

/**
 * Everything that a scoreboard shows: a stored match, its series, and the terms of any competition.
 *
 * @param organisedGames how many of the series' games count for a competition, or 0 if there is no competition
 */
public record Scoreboard(
        StoredMatch stored, Series series, int organisedGames, boolean onPair, List<Organiser.TeamNote> notes) {
    public String id() {
        return stored.id();
    }

    public int version() {
        return stored.version();
    }

    /** Returns whether the game counts for a competition, which then sets the handicaps and rules. */
    public boolean isOrganised() {
        return stored.number() <= organisedGames;
    }

    /** Returns whether the game is over and no competition expects another game. */
    boolean mayEndTheSeries() {
        return match().isComplete() && stored.number() >= organisedGames;
    }

    /** Returns the match's lane, or both lanes if the match is on a pair. */
    public List<String> lanes() {
        return Stream.concat(
                        Stream.of(stored.lane()), LaneNames.evenLaneOf(stored.lane()).filter(other -> onPair).stream())
                .toList();
    }

    /** Returns the names of the teams, and of any players without a team, separated by commas. */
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
