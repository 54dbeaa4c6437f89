package alley.bowling.series;

import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Team;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The games of one evening on one lane, oldest first. A bowler's line has an id, which follows it from game to game. */
public final class Series {
    private final List<Match> games;
    private final LineIds ids;

    private final int planned;

    private Series(List<Match> games, LineIds ids, int planned) {
        this.planned = planned;
        this.games = List.copyOf(games);
        this.ids = ids;
    }

    public static Series of(Match first) {
        return new Series(List.of(first), LineIds.NONE.then(first, List.of()), 0);
    }

    /**
     * The series with one more game.
     *
     * @param carried what {@link #carriedBy} gave when that game started, or nothing if that was not kept
     */
    public Series then(Match next, List<Integer> carried) {
        List<Match> more = new ArrayList<>(games);
        more.add(next);
        return new Series(more, ids.then(next, carried), planned);
    }

    /** For each line of the next game, the id of the line that it continues, or 0 if it is new. */
    public List<Integer> carriedBy(List<Player> lineUp) {
        return lineUp.stream().map(ids::latestOf).toList();
    }

    /** The same series with other handicaps and allowances, such as a league's, and so many games in its night. */
    public Series scoredAs(List<Match> scored, int gamesANight) {
        return new Series(scored, ids, gamesANight);
    }

    /** Whether a game after this one would be beyond those that were planned. */
    public boolean endsHere() {
        return planned > 0 && games.size() >= planned;
    }

    public List<Match> games() {
        return games;
    }

    /** The latest game. */
    public Match match() {
        return games.get(games.size() - 1);
    }

    public int gameNumber() {
        return games.size();
    }

    /** The pins, with handicap, of a player of the latest game in all their own games. */
    public int total(int player) {
        int id = ids.of(games.size() - 1).get(player);
        int total = 0;
        for (int game = 0; game < games.size(); game++) {
            int number = ids.of(game).indexOf(id);
            total += number < 0 ? 0 : games.get(game).player(number).total();
        }
        return total;
    }

    /** How many lines came into the series before this player's of the latest game. A new order doesn't change it. */
    public int seniority(int player) {
        Set<Integer> inOrder = new LinkedHashSet<>();
        for (int game = 0; game < games.size(); game++) {
            inOrder.addAll(ids.of(game));
        }
        return new ArrayList<>(inOrder).indexOf(ids.of(games.size() - 1).get(player));
    }

    /** A team's pins, whoever bowled them. */
    public int total(Team team) {
        int total = 0;
        for (Match game : games) {
            for (Team each : game.teams()) {
                total += each.name().equals(team.name()) ? each.total() : 0;
            }
        }
        return total;
    }

    /** Who won the latest game, once it is complete. */
    public Optional<Result> gameResult() {
        return match().isComplete() ? Optional.of(Result.among(Side.of(match()))) : Optional.empty();
    }

    /** Who of the latest game has won the series, if it ends here. One game is no series, and one with games to come has no winner yet. */
    public Optional<Result> result() {
        return match().isComplete() && games.size() >= Math.max(2, planned)
                ? Optional.of(Result.among(Side.of(match(), this::total, this::total)))
                : Optional.empty();
    }
}
