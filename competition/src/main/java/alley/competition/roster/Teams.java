package alley.competition.roster;

import java.util.HashMap;
import java.util.Map;

/** What each team is called, and the divisions of those that are in one. */
public record Teams(Map<TeamId, String> names, Map<TeamId, String> divisions) {
    public static final Teams NONE = new Teams(Map.of(), Map.of());

    public Teams {
        names = Map.copyOf(names);
        divisions = Map.copyOf(divisions);
    }

    public Teams named(TeamId team, String name) {
        return new Teams(with(names, team, name), divisions);
    }

    /** An empty division is none. */
    public Teams inDivision(TeamId team, String division) {
        return new Teams(names, with(divisions, team, division));
    }

    private static Map<TeamId, String> with(Map<TeamId, String> texts, TeamId team, String text) {
        Map<TeamId, String> changed = new HashMap<>(texts);
        changed.put(team, text);
        changed.remove(team, "");
        return changed;
    }
}
