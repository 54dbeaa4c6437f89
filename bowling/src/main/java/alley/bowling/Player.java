package alley.bowling;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One line of a match's score sheet: a bowler, or a Baker team that shares the line. */
public final class Player {
    /** The largest handicap allowed, positive or negative. */
    public static final int MOST_HANDICAP = 300;

    private final BowlerRotation rotation;
    private final @Nullable String team;
    private final int handicap;
    private final @Nullable Rules ownRules;
    private final Game game;
    private final boolean left;

    private Player(
            BowlerRotation rotation,
            @Nullable String team,
            int handicap,
            @Nullable Rules ownRules,
            Game game,
            boolean left) {
        this.ownRules = ownRules;
        this.rotation = rotation;
        this.team = team;
        this.handicap = handicap;
        this.game = game;
        this.left = left;
    }

    /** Returns a player for a bowler known only by name. */
    public static Player of(String name) {
        return of(Bowler.named(name));
    }

    /** Returns a player for one bowler. */
    public static Player of(Bowler bowler) {
        return new Player(BowlerRotation.of(List.of(bowler)), null, 0, null, Game.start(), false);
    }

    /** Returns a player for a Baker team, whose bowlers share one game and bowl a frame each in turn. */
    public static Player baker(String team, List<Bowler> bowlers) {
        if (bowlers.size() < 2 || bowlers.size() > Game.FRAMES) {
            throw Refusal.of(Refusal.Code.BAKER_SIZE).with("most", Game.FRAMES);
        }
        return new Player(BowlerRotation.of(bowlers), team, 0, null, Game.start(), false);
    }

    /** Returns this player as a member of the named team. */
    public Player inTeam(String name) {
        return new Player(rotation, name, handicap, ownRules, game, left);
    }

    /** Returns this player with the given handicap, which may be negative. */
    public Player withHandicap(int pins) {
        if (pins < -MOST_HANDICAP || pins > MOST_HANDICAP) {
            throw Refusal.of(Refusal.Code.HANDICAP_RANGE).with("most", MOST_HANDICAP);
        }
        return new Player(rotation, team, pins, ownRules, game, left);
    }

    /** Returns this player with a rule set that replaces the match's in games that the player starts. */
    public Player withRules(Rules own) {
        return new Player(rotation, team, handicap, own, game, left);
    }

    /** Returns the rule set that this player uses in place of the match's, if there is one. */
    public Optional<Rules> ownRules() {
        return Optional.ofNullable(ownRules);
    }

    /** Returns the name on the score sheet: the bowler's name, or a Baker team's name. */
    public String name() {
        return isBaker() && team != null ? team : bowlers().get(0).name();
    }

    /** Returns the current bowlers in bowling order. Only a Baker team has more than one. */
    public List<Bowler> bowlers() {
        return rotation.bowlers();
    }

    /** Returns the bowlers whom substitutes have replaced in this game, earliest first. */
    public List<Bowler> replaced() {
        return rotation.replaced();
    }

    /** Returns the bowler who throws this player's next ball. */
    public Bowler bowler() {
        return bowler(game.frameNumber());
    }

    /** Returns who bowls a frame (from 1) in the current order. For a ball already thrown, use {@link Ball#bowler}. */
    public Bowler bowler(int frame) {
        return rotation.inFrame(frame);
    }

    /** Returns whether this player is a Baker team, in which several bowlers share one game. */
    public boolean isBaker() {
        return bowlers().size() > 1;
    }

    /** Returns the name of this player's team, if there is one. */
    public Optional<String> team() {
        return Optional.ofNullable(team);
    }

    /** Returns the handicap for a whole game. */
    public int handicap() {
        return handicap;
    }

    /** Returns the handicap, prorated for a player who dropped out: 30 pins count as 12 after four frames. */
    public int countedHandicap() {
        return hasDroppedOut() ? handicap * (game.frameNumber() - 1) / Game.FRAMES : handicap;
    }

    public Game game() {
        return game;
    }

    /** Returns the score so far plus the {@link #countedHandicap counted handicap}. */
    public int total() {
        return game.total() + countedHandicap();
    }

    /** Returns whether the player has left the match. The balls already thrown stay on the score sheet. */
    public boolean hasLeft() {
        return left;
    }

    /** Returns whether the player left without finishing the game, and so cannot win it. */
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
                BowlerRotation.of(bowlers()),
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

    Player changing(UnaryOperator<BowlerRotation> change) {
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
