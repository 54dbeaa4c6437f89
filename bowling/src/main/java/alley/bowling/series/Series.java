package alley.bowling.series;

import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Team;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The games of one evening on one lane, oldest first. Each player has an id that lasts from game to game. */
public final class Series {
    private final List<Match> games;
    private final SeriesPlayerIds ids;

    private final int planned;

    private Series(List<Match> games, SeriesPlayerIds ids, int planned) {
        this.planned = planned;
        this.games = List.copyOf(games);
        this.ids = ids;
    }

    public static Series of(Match first) {
        return new Series(List.of(first), SeriesPlayerIds.NONE.then(first, List.of()), 0);
    }

    /**
     * Returns the series with one more game.
     *
     * @param carried the ids that {@link #carriedBy} returned when the game started, or empty if none were stored
     */
    public Series then(Match next, List<Integer> carried) {
        List<Match> more = new ArrayList<>(games);
        more.add(next);
        return new Series(more, ids.then(next, carried), planned);
    }

    /** Returns, for each player of the next game, the id from an earlier game, or 0 for a new player. */
    public List<Integer> carriedBy(List<Player> lineUp) {
        return lineUp.stream().map(ids::latestOf).toList();
    }

    /** Returns this series with rescored games, such as with a league's handicaps, and a planned number of games. */
    public Series scoredAs(List<Match> scored, int gamesANight) {
        return new Series(scored, ids, gamesANight);
    }

    /** Returns whether the latest game is the last planned game, or beyond it. */
    public boolean endsHere() {
        return planned > 0 && games.size() >= planned;
    }

    public List<Match> games() {
        return games;
    }

    /** Returns the latest game. */
    public Match match() {
        return games.get(games.size() - 1);
    }

    public int gameNumber() {
        return games.size();
    }

    /** Returns the series total, with handicap, of the player who has the given number in the latest game. */
    public int total(int player) {
        int id = ids.of(games.size() - 1).get(player);
        int total = 0;
        for (int game = 0; game < games.size(); game++) {
            int number = ids.of(game).indexOf(id);
            total += number < 0 ? 0 : games.get(game).player(number).total();
        }
        return total;
    }

    /** Returns how many players entered the series before the given player, whatever the current bowling order. */
    public int seniority(int player) {
        Set<Integer> inOrder = new LinkedHashSet<>();
        for (int game = 0; game < games.size(); game++) {
            inOrder.addAll(ids.of(game));
        }
        return new ArrayList<>(inOrder).indexOf(ids.of(games.size() - 1).get(player));
    }

    /** Returns a team's series total with handicap, whoever bowled for the team. */
    public int total(Team team) {
        int total = 0;
        for (Match game : games) {
            for (Team each : game.teams()) {
                total += each.name().equals(team.name()) ? each.total() : 0;
            }
        }
        return total;
    }

    /** Returns the winners of the latest game, once the game is complete. */
    public Optional<MatchWinners> gameResult() {
        return match().isComplete() ? Optional.of(MatchWinners.among(MatchCompetitor.of(match()))) : Optional.empty();
    }

    /** Returns the series winners among the latest game's competitors, after two or more and all planned games. */
    public Optional<MatchWinners> result() {
        return match().isComplete() && games.size() >= Math.max(2, planned)
                ? Optional.of(MatchWinners.among(MatchCompetitor.of(match(), this::total, this::total)))
                : Optional.empty();
    }
}
