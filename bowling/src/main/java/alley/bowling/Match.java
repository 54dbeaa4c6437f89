package alley.bowling;

import static java.util.stream.Collectors.joining;

import alley.bowling.machine.Best;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One game on one lane, for 1 to 12 players in turn. A match never changes: each action returns a new one, or throws a
 * {@link Refusal}. Players are numbered from 0, and keep their numbers when others join or leave.
 */
public final class Match {
    /** The most players in a match at one time. */
    public static final int MOST_PLAYERS = 12;

    private static final int MOST_LINES = 2 * MOST_PLAYERS;

    private final Rules rules;
    private final List<Player> players;
    private final Map<String, Team.Allowance> allowances;
    private final Turns turns;
    private final @Nullable Match undone;
    private final @Nullable Match redone;

    private Match(
            Rules rules,
            List<Player> players,
            Map<String, Team.Allowance> allowances,
            Turns turns,
            @Nullable Match undone,
            @Nullable Match redone) {
        this.rules = rules;
        this.players = List.copyOf(players);
        this.allowances = Map.copyOf(allowances);
        this.turns = turns;
        this.undone = undone;
        this.redone = redone;
    }

    /** A ten-pin match for bowlers with these names. */
    public static Match start(String... names) {
        return start(Rules.TENPIN, Arrays.stream(names).map(Player::of).toList());
    }

    /** A match for these players, in this order. Each begins a new game. */
    public static Match start(Rules rules, List<Player> lineUp) {
        List<Player> players =
                lineUp.stream().map(player -> player.starting(rules)).toList();
        return new Match(rules, checked(players), Map.of(), Turns.START, null, null);
    }

    private static List<Player> checked(List<Player> players) {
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

    /** The match after whoever is up fells this many pins. */
    public Match roll(int pins) {
        return roll(Ball.of(pins));
    }

    /** The match after whoever is up throws this ball. */
    public Match roll(Ball ball) {
        return roll(up().orElseThrow(() -> Refusal.of(Refusal.Code.GAME_OVER)), ball);
    }

    /** The match after a player throws this ball, in turn or not. */
    public Match roll(int player, Ball ball) {
        Player line = present(player);
        Game game = line.game().roll(ball.by(ball.bowler().orElse(line.bowler())));
        return next(replaced(player, line.with(game)), turns.thrownBy(player));
    }

    /** The match with other balls in one frame, credited to those who threw the old ones unless they say otherwise. */
    public Match correct(int player, int frame, List<Ball> balls) {
        Player line = player(player);
        Game corrected = line.game().correct(frame, balls);
        List<Ball> old = line.game().frames().get(frame - 1).balls();
        List<Ball> credited = IntStream.range(0, balls.size())
                .mapToObj(i -> balls.get(i)
                        .by(balls.get(i)
                                .bowler()
                                .or(old.get(Math.min(i, old.size() - 1))::bowler)
                                .orElseThrow()))
                .toList();
        return changed(player, line.with(balls.isEmpty() ? corrected : corrected.correct(frame, credited)));
    }

    /** The match with a latecomer, who bowls last in the order and first catches up. */
    public Match join(Player latecomer) {
        List<Player> more = new ArrayList<>(players);
        more.add(latecomer.starting(rules));
        return next(checked(more), turns);
    }

    /** The match with a latecomer in a Baker line's rotation, after its last bowler. The frame under way stays with its bowler. */
    public Match joinRotation(int player, Bowler latecomer) {
        Player line = present(player);
        return changed(
                player,
                line.changing(order -> order.joining(latecomer, line.game().frameNumber())));
    }

    /** The match with a player passed over until their next turn, when they catch up. */
    public Match skip(int player) {
        if (present(player).game().isComplete()) {
            throw Refusal.of(Refusal.Code.GAME_OVER);
        }
        return next(players, turns.skipping(players, player));
    }

    /** The match without a player, whose balls stay on the sheet. */
    public Match leave(int player) {
        return changed(player, present(player).leaving());
    }

    /** The match with a player who left back on their own line, where they first catch up. */
    public Match comeBack(int player) {
        if (!player(player).hasLeft()) {
            throw Refusal.of(Refusal.Code.ALREADY_BOWLING)
                    .with("name", player(player).name());
        }
        return changed(player, player(player).comingBack());
    }

    /** The match with a substitute taking over from the next ball. */
    public Match substitute(int player, Bowler out, Bowler in) {
        return changed(player, present(player).changing(order -> order.substituting(out, in)));
    }

    /** The match with a wrong name put right, on the balls already thrown too. */
    public Match rename(int player, Bowler wrong, Bowler right) {
        Player line = player(player);
        List<Ball> balls = line.game().balls().stream()
                .map(ball -> ball.bowler().equals(Optional.of(wrong)) ? ball.by(right) : ball)
                .toList();
        return changed(
                player,
                line.changing(order -> order.renaming(wrong, right))
                        .with(Game.start(line.game().rules()).roll(balls)));
    }

    /** The match with another handicap for a player. */
    public Match handicap(int player, int pins) {
        return changed(player, player(player).withHandicap(pins));
    }

    /** The match with another rule set for one player. It is refused if their frames so far would read otherwise. */
    public Match ownRules(int player, Rules own) {
        Player line = player(player);
        Game game = line.game()
                .under(own)
                .orElseThrow(() -> Refusal.of(Refusal.Code.RULES_CHANGE_FRAMES).with("name", line.name()));
        return changed(player, (own == rules ? line.withoutOwnRules() : line.withRules(own)).with(game));
    }

    /** The match with handicaps that a league works out. It is for showing and is no action: an undo or a redo gives a match without them. */
    public Match withHandicaps(ToIntFunction<Player> handicaps) {
        return new Match(
                rules,
                players.stream()
                        .map(player -> player.withHandicap(handicaps.applyAsInt(player)))
                        .toList(),
                allowances,
                turns,
                undone,
                redone);
    }

    /** The match with a team's pins for absent bowlers, and a handicap that takes the place of its players'. This too is for showing. */
    public Match withAllowance(String team, int blindPins, int handicap) {
        Map<String, Team.Allowance> more = new HashMap<>(allowances);
        more.put(team, new Team.Allowance(blindPins, handicap));
        return new Match(rules, players, more, turns, undone, redone);
    }

    /** The match before its latest action, whatever that was. */
    public Match undo() {
        if (undone == null) {
            throw Refusal.of(Refusal.Code.NOTHING_TO_UNDO);
        }
        return new Match(rules, undone.players, undone.allowances, undone.turns, undone.undone, this);
    }

    /** The match before its latest undo. */
    public Match redo() {
        if (redone == null) {
            throw Refusal.of(Refusal.Code.NOTHING_TO_REDO);
        }
        return redone;
    }

    /** Whether there is an action to undo. */
    public boolean canUndo() {
        return undone != null;
    }

    /** Whether there is an undo with no action since. */
    public boolean canRedo() {
        return redone != null;
    }

    /** The rule set. */
    public Rules rules() {
        return rules;
    }

    /** Every line of the sheet, those who left included. */
    public List<Player> players() {
        return players;
    }

    /** The line with this number. */
    public Player player(int player) {
        if (player < 0 || player >= players.size()) {
            throw Refusal.of(Refusal.Code.NO_SUCH_PLAYER);
        }
        return players.get(player);
    }

    /** Those who have not left, ready to {@link #start} another game. */
    public List<Player> lineUp() {
        return players.stream().filter(player -> !player.hasLeft()).toList();
    }

    /** The number of the player to bowl, which is empty when the match is complete. */
    public OptionalInt up() {
        return turns.up(players);
    }

    /** Whether everyone has finished or left. */
    public boolean isComplete() {
        return up().isEmpty();
    }

    /** The teams, in the order of their first bowlers. */
    public List<Team> teams() {
        return players.stream()
                .flatMap(player -> player.team().stream())
                .distinct()
                .map(name -> new Team(
                        name,
                        players.stream()
                                .filter(player -> player.team().equals(Optional.of(name)))
                                .toList(),
                        allowances.get(name)))
                .toList();
    }

    /** The players with the highest total, handicap included, among those who have not dropped out. */
    public List<Player> leaders() {
        return Best.of(
                players.stream().filter(player -> !player.hasDroppedOut()).toList(), Player::total);
    }

    private Player present(int player) {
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

    private Match changed(int player, Player line) {
        return next(checked(replaced(player, line)), turns);
    }

    private Match next(List<Player> lines, Turns order) {
        return new Match(rules, lines, allowances, order, this, null);
    }

    @Override
    public String toString() {
        return players.stream().map(Player::toString).collect(joining("\n"));
    }
}
