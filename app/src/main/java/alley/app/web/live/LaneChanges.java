package alley.app.web.live;

import alley.app.lanes.LaneAssignments;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Detects lanes that were taken, given up or left idle. The match log does not record these changes. */
final class LaneChanges {
    private final LaneAssignments assignments;
    private String revision = "";
    private Map<String, String> byLane = Map.of();

    LaneChanges(LaneAssignments assignments) {
        this.assignments = assignments;
    }

    /** Returns the lanes that have changed since the previous call. */
    Set<String> take() {
        String latest = assignments.revision();
        if (latest.equals(revision)) {
            return Set.of();
        }
        Map<String, String> before = byLane;
        byLane = assignments.revisions();
        revision = latest;
        Set<String> changed = new HashSet<>(before.keySet());
        changed.addAll(byLane.keySet());
        changed.removeIf(lane -> Objects.equals(before.get(lane), byLane.get(lane)));
        return changed;
    }
}
