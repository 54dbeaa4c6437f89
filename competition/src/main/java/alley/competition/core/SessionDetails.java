package alley.competition.core;

import alley.competition.roster.BowlerId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What is known of a week beside its cards.
 *
 * @param teams the name of each bowler's team, where teams last for one week only
 * @param clean those who bowled a clean game, as the host has ticked
 * @param recordedClean those who did so on the lanes, as publishing has recorded
 */
public record SessionDetails(
        SessionPlan plan, Map<BowlerId, String> teams, Set<BowlerId> clean, Set<BowlerId> recordedClean) {
    public static final SessionDetails USUAL = new SessionDetails(new UsualPlan(), Map.of(), Set.of(), Set.of());

    /** What the week is for. A format whose weeks differ has a plan of its own. */
    public interface SessionPlan {
        /** The bowlers who are seeded in it, best first. */
        default List<BowlerId> seeded() {
            return List.of();
        }

        /** The same, after bowlers have been given other ids. */
        default SessionPlan withIds(UnaryOperator<BowlerId> today) {
            return this;
        }
    }

    public record UsualPlan() implements SessionPlan {}

    public SessionDetails {
        teams = Map.copyOf(teams);
        clean = Set.copyOf(clean);
        recordedClean = Set.copyOf(recordedClean);
    }

    /** It is empty for a bowler who is in none. */
    public String teamOf(BowlerId bowler) {
        return teams.getOrDefault(bowler, "");
    }

    public SessionDetails with(SessionPlan other) {
        return new SessionDetails(other, teams, clean, recordedClean);
    }

    public SessionDetails withTeams(Map<BowlerId, String> others) {
        Map<BowlerId, String> named = new HashMap<>(others);
        named.values().removeIf(String::isEmpty);
        return new SessionDetails(plan, named, clean, recordedClean);
    }

    public SessionDetails withClean(Set<BowlerId> others) {
        return new SessionDetails(plan, teams, others, recordedClean);
    }

    public SessionDetails withRecordedClean(Set<BowlerId> others) {
        return new SessionDetails(plan, teams, clean, others);
    }

    /** With what was said of some bowlers before their ids were changed, unless it has been changed since. */
    public SessionDetails restored(Set<BowlerId> bowlers, SessionDetails earlier, UnaryOperator<BowlerId> since) {
        Map<BowlerId, String> mixed = new HashMap<>(teams);
        SessionDetails merged = earlier.withIds(since);
        for (BowlerId bowler : bowlers) {
            boolean untouched = teamOf(since.apply(bowler)).equals(merged.teamOf(since.apply(bowler)));
            mixed.put(
                    bowler, untouched || !since.apply(bowler).equals(bowler) ? earlier.teamOf(bowler) : teamOf(bowler));
        }
        return new SessionDetails(
                        plan.equals(merged.plan) ? earlier.plan : plan,
                        teams,
                        restored(bowlers, clean, earlier.clean, merged.clean),
                        restored(bowlers, recordedClean, earlier.recordedClean, merged.recordedClean))
                .withTeams(mixed);
    }

    private static Set<BowlerId> restored(
            Set<BowlerId> bowlers, Set<BowlerId> now, Set<BowlerId> earlier, Set<BowlerId> merged) {
        if (bowlers.stream().anyMatch(bowler -> now.contains(bowler) != merged.contains(bowler))) {
            return now;
        }
        return Stream.concat(
                        now.stream().filter(bowler -> !bowlers.contains(bowler)),
                        earlier.stream().filter(bowlers::contains))
                .collect(Collectors.toSet());
    }

    /** Where two become one, the team of the one who keeps their id stays. */
    public SessionDetails withIds(UnaryOperator<BowlerId> today) {
        Map<BowlerId, String> renamed = new HashMap<>();
        teams.forEach(
                (bowler, team) -> renamed.put(today.apply(bowler), teams.getOrDefault(today.apply(bowler), team)));
        return new SessionDetails(
                plan.withIds(today),
                renamed,
                clean.stream().map(today).collect(Collectors.toSet()),
                recordedClean.stream().map(today).collect(Collectors.toSet()));
    }
}
