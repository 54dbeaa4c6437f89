package alley.bowling;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One line of a match's score sheet: a bowler, or a Baker team that shares the line. */
public final class Player {
    /** The largest handicap, either way. */
    public static final int MOST_HANDICAP = 300;

    private final Rotation rotation;
    private final @Nullable String team;
    private final int handicap;
    private final @Nullable Rules ownRules;
    private final Game game;
    private final boolean left;

    private Player(
            Rotation rotation, @Nullable String team, int handicap, @Nullable Rules ownRules, Game game, boolean left) {
        this.ownRules = ownRules;
        this.rotation = rotation;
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
        return new Player(Rotation.of(List.of(bowler)), null, 0, null, Game.start(), false);
    }

    /** A line that a team shares, a frame each in turn. */
    public static Player baker(String team, List<Bowler> bowlers) {
        if (bowlers.size() < 2 || bowlers.size() > Game.FRAMES) {
            throw Refusal.of(Refusal.Code.BAKER_SIZE).with("most", Game.FRAMES);
        }
        return new Player(Rotation.of(bowlers), team, 0, null, Game.start(), false);
    }

    /** This line as part of a team. */
    public Player inTeam(String name) {
        return new Player(rotation, name, handicap, ownRules, game, left);
    }

    /** This line with pins added to its total, or taken from it. */
    public Player withHandicap(int pins) {
        if (pins < -MOST_HANDICAP || pins > MOST_HANDICAP) {
            throw Refusal.of(Refusal.Code.HANDICAP_RANGE).with("most", MOST_HANDICAP);
        }
        return new Player(rotation, team, pins, ownRules, game, left);
    }

    /** This line with a rule set of its own, in place of the match's, for the games that it starts. */
    public Player withRules(Rules own) {
        return new Player(rotation, team, handicap, own, game, left);
    }

    /** The rule set that it has in place of the match's. */
    public Optional<Rules> ownRules() {
        return Optional.ofNullable(ownRules);
    }

    /** The name on the sheet: the bowler's, or a Baker team's. */
    public String name() {
        return isBaker() && team != null ? team : bowlers().get(0).name();
    }

    /** Who bowls this line now, in order. */
    public List<Bowler> bowlers() {
        return rotation.bowlers();
    }

    /** Those whom a substitute has replaced on this line in this game, the first to go first. */
    public List<Bowler> replaced() {
        return rotation.replaced();
    }

    /** Who throws this line's next ball. */
    public Bowler bowler() {
        return bowler(game.frameNumber());
    }

    /** Who is to bowl a frame, from 1, as the order stands now. A ball that has been thrown knows its own bowler. */
    public Bowler bowler(int frame) {
        return rotation.inFrame(frame);
    }

    /** Whether several bowlers share the line. */
    public boolean isBaker() {
        return bowlers().size() > 1;
    }

    /** The name of its team. */
    public Optional<String> team() {
        return Optional.ofNullable(team);
    }

    /** The pins added to a whole game. */
    public int handicap() {
        return handicap;
    }

    /** The handicap that counts: all of it, or for one who left, a tenth for each frame finished. */
    public int countedHandicap() {
        return hasDroppedOut() ? handicap * (game.frameNumber() - 1) / Game.FRAMES : handicap;
    }

    /** The game so far. */
    public Game game() {
        return game;
    }

    /** The pins earned so far, with the handicap that counts. */
    public int total() {
        return game.total() + countedHandicap();
    }

    /** Whether the bowler has left. The balls thrown stay on the sheet. */
    public boolean hasLeft() {
        return left;
    }

    /** Whether the bowler left without finishing the game, and so can't win it. */
    public boolean hasDroppedOut() {
        return left && !game.isComplete();
    }

    boolean isStillToBowl() {
        return !left && !game.isComplete();
    }

    Player with(Game next) {
        return new Player(rotation, team, handicap, ownRules, next, left);
    }

    Player starting(Rules rules) {
        return new Player(
                Rotation.of(bowlers()),
                team,
                handicap,
                ownRules,
                Game.start(ownRules().orElse(rules)),
                left);
    }

    Player withoutOwnRules() {
        return new Player(rotation, team, handicap, null, game, left);
    }

    Player comingBack() {
        return new Player(rotation, team, handicap, ownRules, game, false);
    }

    Player leaving() {
        return new Player(rotation, team, handicap, ownRules, game, true);
    }

    Player changing(UnaryOperator<Rotation> change) {
        return new Player(change.apply(rotation), team, handicap, ownRules, game, left);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Player player
                && player.bowlers().equals(bowlers())
                && player.rotation.shift() == rotation.shift()
                && Objects.equals(player.team, team)
                && player.handicap == handicap
                && player.game.equals(game)
                && player.left == left;
    }

    @Override
    public int hashCode() {
        return Objects.hash(bowlers(), team, handicap, game, left);
    }

    @Override
    public String toString() {
        return name() + ": " + game;
    }
}
