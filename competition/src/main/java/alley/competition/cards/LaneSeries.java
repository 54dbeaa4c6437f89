package alley.competition.cards;

import static java.util.Objects.requireNonNull;

import alley.bowling.Bowler;
import alley.bowling.Callout;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** A summary of a series on the lanes, small enough to keep a whole season in memory. */
public record LaneSeries(List<GameSummary> games) {
    /** One game's lines, in the order of the match's players. */
    public record GameSummary(List<LineSummary> lines, boolean complete) {}

    /**
     * The state of one player's game.
     *
     * @param owner the bowler who began the game
     * @param team empty if the player has no team
     */
    public record LineSummary(
            BowlerId owner, String team, Score score, boolean finished, boolean droppedOut, boolean clean) {}

    /** Summarizes matches. {@code currentId} maps a bowler's id in a match to their id after any merges. */
    public static LaneSeries of(List<Match> games, LongUnaryOperator currentId) {
        List<GameSummary> summaries = new ArrayList<>();
        for (Match match : games) {
            List<LineSummary> lines = new ArrayList<>();
            match.players().forEach(line -> lines.add(summarize(line, currentId)));
            summaries.add(new GameSummary(List.copyOf(lines), match.isComplete()));
        }
        return new LaneSeries(summaries);
    }

    /** A game that a substitute finished counts for the team alone. */
    private static LineSummary summarize(Player line, LongUnaryOperator currentId) {
        long[] throwers = line.game().balls().stream()
                .flatMap(ball -> ball.bowler().stream())
                .mapToLong(Bowler::id)
                .distinct()
                .map(currentId)
                .distinct()
                .toArray();
        long owner = throwers.length > 0
                ? throwers[0]
                : currentId.applyAsLong(line.bowler().id());
        Score.ScoreType type = throwers.length > 1 ? Score.ScoreType.TEAM_ONLY : Score.ScoreType.BOWLED;
        Score score = new Score(type, line.game().total());
        String team = line.team().orElse("");
        boolean clean = line.game().latestCallouts().contains(Callout.CLEAN_GAME);
        return new LineSummary(new BowlerId(owner), team, score, line.game().isComplete(), line.hasDroppedOut(), clean);
    }

    /** Gives each player a handicap. The matches must be the ones that this series summarizes. */
    public List<Match> withHandicaps(List<Match> matches, ToIntFunction<LineSummary> handicap) {
        List<Match> scored = new ArrayList<>();
        for (Match match : matches) {
            List<LineSummary> lines = games.get(scored.size()).lines();
            // A match limits handicaps, but only absurd rules reach the limit.
            scored.add(match.withHandicaps(line -> {
                int pins = handicap.applyAsInt(lines.get(match.players().indexOf(line)));
                return Math.max(-Player.MOST_HANDICAP, Math.min(Player.MOST_HANDICAP, pins));
            }));
        }
        return scored;
    }

    /** Drops the pins of unfinished lines, so that the summary stays equal from ball to ball. */
    public LaneSeries settled() {
        UnaryOperator<LineSummary> settled = line -> line.finished()
                ? line
                : new LineSummary(line.owner(), line.team(), Score.PENDING, false, line.droppedOut(), false);
        return new LaneSeries(games.stream()
                .map(game -> new GameSummary(game.lines().stream().map(settled).toList(), game.complete()))
                .toList());
    }

    public boolean isClean(int game, int player) {
        return games.get(game).lines().get(player).clean();
    }

    public boolean has(BowlerId bowler) {
        return games.stream()
                .flatMap(game -> game.lines().stream())
                .anyMatch(line -> line.owner().equals(bowler));
    }

    /** Returns a card's part of each game. A line counts once it is finished. */
    public List<LaneGame> finished(Card card) {
        return games.stream().map(game -> partOf(game, card, false)).toList();
    }

    /** Returns a card's part of each game as if play ended now. */
    public List<LaneGame> asItStands(Card card) {
        return games.stream().map(game -> partOf(game, card, true)).toList();
    }

    private static LaneGame partOf(GameSummary game, Card card, boolean endNow) {
        List<LaneGame.LaneScore> lines = new ArrayList<>();
        Set<BowlerId> droppedOut = new HashSet<>();
        for (int player = 0; player < game.lines().size(); player++) {
            LineSummary line = game.lines().get(player);
            if (isOn(card, line) && line.droppedOut()) {
                droppedOut.add(line.owner());
            } else if (isOn(card, line)) {
                Score score = endNow || line.finished() ? line.score() : Score.PENDING;
                lines.add(new LaneGame.LaneScore(line.owner(), score, player));
            }
        }
        return new LaneGame(lines, droppedOut, endNow || game.complete());
    }

    /** Series stored by release 1.0.0 may have a player with no team, who belongs to the card that names them. */
    private static boolean isOn(Card card, LineSummary line) {
        if (!card.team().isTeam()) {
            return true;
        }
        return line.team().isEmpty()
                ? card.names(line.owner())
                : line.team().equals(requireNonNull(card.link()).side());
    }
}
