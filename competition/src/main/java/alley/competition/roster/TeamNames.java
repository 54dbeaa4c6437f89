package alley.competition.roster;

import java.util.HashMap;
import java.util.Map;

/** The name of each team, and the division of each team that has one. */
public record TeamNames(Map<TeamId, String> names, Map<TeamId, String> divisions) {
    public static final TeamNames NONE = new TeamNames(Map.of(), Map.of());

    public TeamNames {
        names = Map.copyOf(names);
        divisions = Map.copyOf(divisions);
    }

    public TeamNames named(TeamId team, String name) {
        return new TeamNames(with(names, team, name), divisions);
    }

    /** An empty name takes the team out of its division. */
    public TeamNames inDivision(TeamId team, String division) {
        return new TeamNames(names, with(divisions, team, division));
    }

    private static Map<TeamId, String> with(Map<TeamId, String> texts, TeamId team, String text) {
        Map<TeamId, String> changed = new HashMap<>(texts);
        changed.put(team, text);
        changed.remove(team, "");
        return changed;
    }
}
