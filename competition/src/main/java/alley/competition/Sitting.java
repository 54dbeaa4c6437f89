package alley.competition;

import alley.competition.club.ClubNight;
import alley.competition.roster.BowlerId;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * What is known of a week beside its cards.
 *
 * @param teams the name of each bowler's team, where teams last for one week only
 * @param clean those who bowled a clean game, as the host or publishing has recorded
 */
public record Sitting(Plan plan, Map<BowlerId, String> teams, Set<BowlerId> clean) {
    public static final Sitting USUAL = new Sitting(new Usual(), Map.of(), Set.of());

    /** What the week is for. A format whose weeks differ has a plan of its own. */
    public sealed interface Plan permits Usual, ClubNight {
        /** The same, after bowlers have been given other ids. */
        default Plan withIds(UnaryOperator<BowlerId> today) {
            return this;
        }
    }

    public record Usual() implements Plan {}

    public Sitting {
        teams = Map.copyOf(teams);
        clean = Set.copyOf(clean);
    }

    /** It is empty for a bowler who is in none. */
    public String teamOf(BowlerId bowler) {
        return teams.getOrDefault(bowler, "");
    }

    public Sitting with(Plan other) {
        return new Sitting(other, teams, clean);
    }

    public Sitting withTeams(Map<BowlerId, String> others) {
        Map<BowlerId, String> named = new HashMap<>(others);
        named.values().removeIf(String::isEmpty);
        return new Sitting(plan, named, clean);
    }

    public Sitting withClean(Set<BowlerId> others) {
        return new Sitting(plan, teams, others);
    }

    /** Where two become one, the team of the one who keeps their id stays. */
    public Sitting withIds(UnaryOperator<BowlerId> today) {
        Map<BowlerId, String> renamed = new HashMap<>();
        teams.forEach(
                (bowler, team) -> renamed.put(today.apply(bowler), teams.getOrDefault(today.apply(bowler), team)));
        return new Sitting(
                plan.withIds(today), renamed, clean.stream().map(today).collect(Collectors.toSet()));
    }
}
