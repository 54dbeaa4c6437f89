package alley.bowling;

import static java.util.stream.Collectors.joining;

import alley.bowling.machine.HighestTotals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One game on one lane, for 1 to 12 players who bowl in turn. A match is immutable: each action returns a new match or
 * throws a {@link Refusal}. Players are numbered from 0, and keep their numbers when others join or leave.
 */
public final class Match {
    /** The largest number of players who can be in a match at one time. */
    public static final int MOST_PLAYERS = 12;

    private static final int MOST_LINES = 2 * MOST_PLAYERS;

    private final Rules rules;
    private final List<Player> players;
    private final Map<String, Team.BlindAndHandicap> allowances;
    private final TurnOrder turns;
    private final @Nullable Match beforeLastAction;
    private final @Nullable Match beforeLastUndo;

    private Match(
            Rules rules,
            List<Player> players,
            Map<String, Team.BlindAndHandicap> allowances,
            TurnOrder turns,
            @Nullable Match beforeLastAction,
            @Nullable Match beforeLastUndo) {
        this.rules = rules;
        this.players = List.copyOf(players);
        this.allowances = Map.copyOf(allowances);
        this.turns = turns;
        this.beforeLastAction = beforeLastAction;
        this.beforeLastUndo = beforeLastUndo;
    }

    /** Starts a ten-pin match for bowlers with the given names. */
    public static Match start(String... names) {
        return start(Rules.TENPIN, Arrays.stream(names).map(Player::of).toList());
    }

    /** Starts a match for the given players, who bowl in the given order. Each player begins a new game. */
    public static Match start(Rules rules, List<Player> lineUp) {
        List<Player> players =
                lineUp.stream().map(player -> player.starting(rules)).toList();
        return new Match(rules, checkLineUp(players), Map.of(), TurnOrder.START, null, null);
    }

    private static List<Player> checkLineUp(List<Player> players) {
        List<Player> present =
                players.stream().filter(player -> !player.hasLeft()).toList();
        if (present.isEmpty() || present.size() > MOST_PLAYERS) {
            throw Refusal.of(Refusal.Code.LINE_UP_SIZE).with("most", MOST_PLAYERS);
        }
        if (players.size() > MOST_LINES) {
            throw Refusal.of(Refusal.Code.TOO_MANY_LINES).with("most", MOST_LINES);
        }
        Set<Bowler> seen = new HashSet<>();
        for (Player player : present) {
            for (Bowler bowler : player.bowlers()) {
                if (!seen.add(bowler)) {
                    throw Refusal.of(Refusal.Code.ALREADY_BOWLING).with("name", bowler.name());
                }
            }
        }
        return players;
    }

    /** Returns the match after the player who is up knocks down the given number of pins. */
    public Match roll(int pins) {
        return roll(Ball.of(pins));
    }

    /** Returns the match after the player who is up throws the given ball. */
    public Match roll(Ball ball) {
        return roll(up().orElseThrow(() -> Refusal.of(Refusal.Code.GAME_OVER)), ball);
    }

    /** Returns the match after the given player throws a ball, even out of turn. */
    public Match roll(int player, Ball ball) {
        Player line = playerStillPresent(player);
        Game game = line.game().roll(ball.by(ball.bowler().orElse(line.bowler())));
        return next(replaced(player, line.with(game)), turns.thrownBy(player));
    }

    /** Replaces the balls of one frame. A new ball that names no bowler is credited to the old ball's bowler. */
    public Match correct(int player, int frame, List<Ball> balls) {
        Player line = player(player);
        Game corrected = line.game().correct(frame, balls);
        List<Ball> old = line.game().frames().get(frame - 1).balls();
        List<Ball> credited = new ArrayList<>();
        for (int i = 0; i < balls.size(); i++) {
            Ball ball = balls.get(i);
            Ball oldBall = old.get(Math.min(i, old.size() - 1));
            credited.add(ball.by(ball.bowler().or(oldBall::bowler).orElseThrow()));
        }
        return withPlayer(player, line.with(balls.isEmpty() ? corrected : corrected.correct(frame, credited)));
    }

    /** Adds a latecomer, who goes last in the order and first bowls the missed frames. */
    public Match join(Player latecomer) {
        List<Player> more = new ArrayList<>(players);
        more.add(latecomer.starting(rules));
        return next(checkLineUp(more), turns);
    }

    /** Adds a latecomer to the end of a Baker team's rotation. The current frame keeps its bowler. */
    public Match joinRotation(int player, Bowler latecomer) {
        Player line = playerStillPresent(player);
        return withPlayer(
                player,
                line.changing(order -> order.joining(latecomer, line.game().frameNumber())));
    }

    /** Skips a player until their next turn, when they bowl the missed frames. */
    public Match skip(int player) {
        if (playerStillPresent(player).game().isComplete()) {
            throw Refusal.of(Refusal.Code.GAME_OVER);
        }
        return next(players, turns.skipping(players, player));
    }

    /** Takes a player out of the match. The player's balls stay on the score sheet. */
    public Match leave(int player) {
        return withPlayer(player, playerStillPresent(player).leaving());
    }

    /** Brings back a player who left. The player continues the same game, and first bowls the missed frames. */
    public Match comeBack(int player) {
        if (!player(player).hasLeft()) {
            throw Refusal.of(Refusal.Code.ALREADY_BOWLING)
                    .with("name", player(player).name());
        }
        return withPlayer(player, player(player).comingBack());
    }

    /** Replaces a bowler with a substitute, starting from the next ball. */
    public Match substitute(int player, Bowler out, Bowler in) {
        return withPlayer(player, playerStillPresent(player).changing(order -> order.substituting(out, in)));
    }

    /** Corrects a bowler's name, including on the balls already thrown. */
    public Match rename(int player, Bowler wrong, Bowler right) {
        Player line = player(player);
        List<Ball> balls = line.game().balls().stream()
                .map(ball -> ball.bowler().equals(Optional.of(wrong)) ? ball.by(right) : ball)
                .toList();
        return withPlayer(
                player,
                line.changing(order -> order.renaming(wrong, right))
                        .with(Game.start(line.game().rules()).roll(balls)));
    }

    /** Changes a player's handicap. */
    public Match handicap(int player, int pins) {
        return withPlayer(player, player(player).withHandicap(pins));
    }

    /** Gives one player a different rule set. The change is refused if it would alter frames already bowled. */
    public Match ownRules(int player, Rules own) {
        Player line = player(player);
        Game game = line.game()
                .under(own)
                .orElseThrow(() -> Refusal.of(Refusal.Code.RULES_CHANGE_FRAMES).with("name", line.name()));
        return withPlayer(player, (own == rules ? line.withoutOwnRules() : line.withRules(own)).with(game));
    }

    /** Applies handicaps, such as a league's, for display only. An undo or a redo gives a match without them. */
    public Match withHandicaps(ToIntFunction<Player> handicaps) {
        List<Player> handicapped = players.stream()
                .map(player -> player.withHandicap(handicaps.applyAsInt(player)))
                .toList();
        return new Match(rules, handicapped, allowances, turns, beforeLastAction, beforeLastUndo);
    }

    /** Sets a team's blind score, and a team handicap that replaces its players' handicaps, for display only. */
    public Match withAllowance(String team, int blindPins, int handicap) {
        Map<String, Team.BlindAndHandicap> more = new HashMap<>(allowances);
        more.put(team, new Team.BlindAndHandicap(blindPins, handicap));
        return new Match(rules, players, more, turns, beforeLastAction, beforeLastUndo);
    }

    /** Returns the match as it was before its latest action of any kind. */
    public Match undo() {
        if (beforeLastAction == null) {
            throw Refusal.of(Refusal.Code.NOTHING_TO_UNDO);
        }
        Match old = beforeLastAction;
        return new Match(rules, old.players, old.allowances, old.turns, old.beforeLastAction, this);
    }

    /** Returns the match as it was before its latest undo. */
    public Match redo() {
        if (beforeLastUndo == null) {
            throw Refusal.of(Refusal.Code.NOTHING_TO_REDO);
        }
        return beforeLastUndo;
    }

    public boolean canUndo() {
        return beforeLastAction != null;
    }

    /** Returns whether {@link #redo} is possible, which is after an undo with no action since. */
    public boolean canRedo() {
        return beforeLastUndo != null;
    }

    public Rules rules() {
        return rules;
    }

    /** Returns every player on the score sheet, including players who have left. */
    public List<Player> players() {
        return players;
    }

    /** Returns the player with the given number, counted from 0. */
    public Player player(int player) {
        if (player < 0 || player >= players.size()) {
            throw Refusal.of(Refusal.Code.NO_SUCH_PLAYER);
        }
        return players.get(player);
    }

    /** Returns the players who have not left, ready to {@link #start} another game. */
    public List<Player> lineUp() {
        return players.stream().filter(player -> !player.hasLeft()).toList();
    }

    /** Returns the number of the player who bowls next, or empty when the match is complete. */
    public OptionalInt up() {
        return turns.up(players);
    }

    /** Returns whether every player has finished or left. */
    public boolean isComplete() {
        return up().isEmpty();
    }

    /** Returns the teams, in the order of their first bowlers. */
    public List<Team> teams() {
        Map<String, List<Player>> members = new LinkedHashMap<>();
        for (Player player : players) {
            if (player.team().isPresent()) {
                members.computeIfAbsent(player.team().get(), name -> new ArrayList<>())
                        .add(player);
            }
        }
        List<Team> teams = new ArrayList<>();
        members.forEach((name, lineUp) -> teams.add(new Team(name, List.copyOf(lineUp), allowances.get(name))));
        return List.copyOf(teams);
    }

    /** Returns the players with the highest total, handicap included, ignoring players who dropped out. */
    public List<Player> leaders() {
        return HighestTotals.of(
                players.stream().filter(player -> !player.hasDroppedOut()).toList(), Player::total);
    }

    private Player playerStillPresent(int player) {
        Player line = player(player);
        if (line.hasLeft()) {
            throw Refusal.of(Refusal.Code.HAS_LEFT).with("name", line.name());
        }
        return line;
    }

    private List<Player> replaced(int player, Player line) {
        List<Player> lines = new ArrayList<>(players);
        lines.set(player, line);
        return lines;
    }

    private Match withPlayer(int player, Player line) {
        return next(checkLineUp(replaced(player, line)), turns);
    }

    private Match next(List<Player> lines, TurnOrder order) {
        return new Match(rules, lines, allowances, order, this, null);
    }

    @Override
    public String toString() {
        return players.stream().map(Player::toString).collect(joining("\n"));
    }
}
