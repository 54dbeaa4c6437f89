package alley.bowling;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The players of a {@link Match} whose scores are added together. */
public final class Team {
    private final String name;
    private final List<Player> players;

    private final @Nullable BlindAndHandicap allowance;

    record BlindAndHandicap(int blindPins, int handicap) {}

    Team(String name, List<Player> players, @Nullable BlindAndHandicap allowance) {
        this.allowance = allowance;
        this.name = name;
        this.players = players;
    }

    public String name() {
        return name;
    }

    /** Returns the players in bowling order, including players who have left, because their pins still count. */
    public List<Player> players() {
        return players;
    }

    /** Returns whether the team is in the game, which is false if all its bowlers left before throwing a ball. */
    public boolean takesPart() {
        return players.stream()
                .anyMatch(player -> !player.hasLeft() || !player.game().balls().isEmpty());
    }

    /** Returns the bowler who bowls first. */
    public Bowler leadOff() {
        return order().get(0);
    }

    /** Returns the bowler who bowls last. */
    public Bowler anchorman() {
        List<Bowler> order = order();
        return order.get(order.size() - 1);
    }

    private List<Bowler> order() {
        boolean allLeft = players.stream().allMatch(Player::hasLeft);
        return players.stream()
                .filter(player -> allLeft || !player.hasLeft())
                .flatMap(player -> player.bowlers().stream())
                .toList();
    }

    /** Returns the team's score so far, with any blind score but without handicap. */
    public int scratch() {
        return players.stream().mapToInt(player -> player.game().total()).sum()
                + (allowance == null ? 0 : allowance.blindPins());
    }

    /** Returns the handicap set by {@link Match#withAllowance}, or else the sum of the players' counted handicaps. */
    public int handicap() {
        return allowance != null
                ? allowance.handicap()
                : players.stream().mapToInt(Player::countedHandicap).sum();
    }

    /** Returns the team's score so far, with handicap. */
    public int total() {
        return scratch() + handicap();
    }

    @Override
    public String toString() {
        return name + ": " + total();
    }
}
