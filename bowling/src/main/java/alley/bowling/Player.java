package alley.bowling;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One line of a match's score sheet: a bowler, or a Baker team that shares the line. */
public final class Player {
    /** The largest handicap, either way. */
    public static final int MOST_HANDICAP = 300;

    private final List<Bowler> bowlers;
    private final @Nullable String team;
    private final int handicap;
    private final Game game;
    private final boolean left;

    private Player(List<Bowler> bowlers, @Nullable String team, int handicap, Game game, boolean left) {
        this.bowlers = List.copyOf(bowlers);
        this.team = team;
        this.handicap = handicap;
        this.game = game;
        this.left = left;
    }

    /** A line for a bowler known only by name. */
    public static Player of(String name) {
        return of(Bowler.named(name));
    }

    /** A line for one bowler. */
    public static Player of(Bowler bowler) {
        return new Player(List.of(bowler), null, 0, Game.start(), false);
    }

    /** A line that a team shares, a frame each in turn. */
    public static Player baker(String team, List<Bowler> bowlers) {
        if (bowlers.size() < 2 || bowlers.size() > Game.FRAMES) {
            throw Refusal.of(Refusal.Code.BAKER_SIZE).with("most", Game.FRAMES);
        }
        return new Player(bowlers, team, 0, Game.start(), false);
    }

    /** This line as part of a team. */
    public Player inTeam(String name) {
        return new Player(bowlers, name, handicap, game, left);
    }

    /** This line with pins added to its total, or taken from it. */
    public Player withHandicap(int pins) {
        if (pins < -MOST_HANDICAP || pins > MOST_HANDICAP) {
            throw Refusal.of(Refusal.Code.HANDICAP_RANGE).with("most", MOST_HANDICAP);
        }
        return new Player(bowlers, team, pins, game, left);
    }

    /** The name on the sheet: the bowler's, or a Baker team's. */
    public String name() {
        return isBaker() && team != null ? team : bowlers.get(0).name();
    }

    /** Who bowls this line now, in order. Those whom a substitute replaced are found on their balls. */
    public List<Bowler> bowlers() {
        return bowlers;
    }

    /** Who throws this line's next ball. */
    public Bowler bowler() {
        return bowlers.get((game.frameNumber() - 1) % bowlers.size());
    }

    /** Whether several bowlers share the line. */
    public boolean isBaker() {
        return bowlers.size() > 1;
    }

    /** The name of its team. */
    public Optional<String> team() {
        return Optional.ofNullable(team);
    }

    /** The pins added to its total. */
    public int handicap() {
        return handicap;
    }

    /** The game so far. */
    public Game game() {
        return game;
    }

    /** The pins earned so far, with the handicap. */
    public int total() {
        return game.total() + handicap;
    }

    /** Whether the bowler has left. The balls thrown stay on the sheet. */
    public boolean hasLeft() {
        return left;
    }

    boolean isStillToBowl() {
        return !left && !game.isComplete();
    }

    Player with(Game next) {
        return new Player(bowlers, team, handicap, next, left);
    }

    Player leaving() {
        return new Player(bowlers, team, handicap, game, true);
    }

    Player replacing(Bowler out, Bowler in) {
        if (!bowlers.contains(out)) {
            throw Refusal.of(Refusal.Code.NO_SUCH_PLAYER);
        }
        return new Player(
                bowlers.stream().map(each -> each.equals(out) ? in : each).toList(), team, handicap, game, left);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Player player
                && player.bowlers.equals(bowlers)
                && Objects.equals(player.team, team)
                && player.handicap == handicap
                && player.game.equals(game)
                && player.left == left;
    }

    @Override
    public int hashCode() {
        return Objects.hash(bowlers, team, handicap, game, left);
    }

    @Override
    public String toString() {
        return name() + ": " + game;
    }
}
