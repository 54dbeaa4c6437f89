package alley.bowling;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of a match that count together. */
public final class Team {
    private final String name;
    private final List<Player> players;

    private final @Nullable Allowance allowance;

    record Allowance(int blindPins, int handicap) {}

    Team(String name, List<Player> players, @Nullable Allowance allowance) {
        this.allowance = allowance;
        this.name = name;
        this.players = players;
    }

    /** The name. */
    public String name() {
        return name;
    }

    /** Its lines in bowling order. Those who left are among them, because their pins still count. */
    public List<Player> players() {
        return players;
    }

    /** Whether it is in the game at all, which it isn't if all its bowlers left before throwing a ball. */
    public boolean takesPart() {
        return players.stream()
                .anyMatch(player -> !player.hasLeft() || !player.game().balls().isEmpty());
    }

    /** Who bowls first. */
    public Bowler leadOff() {
        return order().get(0);
    }

    /** Who bowls last. */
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

    /** The pins earned so far, without handicap. */
    public int scratch() {
        return players.stream().mapToInt(player -> player.game().total()).sum()
                + (allowance == null ? 0 : allowance.blindPins());
    }

    /** The sum of the handicaps that {@link Player#countedHandicap count}, unless it has an {@link Match#withAllowance allowance}. */
    public int handicap() {
        return allowance != null
                ? allowance.handicap()
                : players.stream().mapToInt(Player::countedHandicap).sum();
    }

    /** The pins earned so far, with handicap. */
    public int total() {
        return scratch() + handicap();
    }

    @Override
    public String toString() {
        return name + ": " + total();
    }
}
