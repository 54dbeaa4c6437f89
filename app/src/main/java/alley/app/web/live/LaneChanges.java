package alley.app.web.live;

import alley.app.lanes.Holds;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Detects lanes that were taken, given up or left idle. The match log does not record these changes. */
final class LaneChanges {
    private final Holds holds;
    private String revision = "";
    private Map<String, String> byLane = Map.of();

    LaneChanges(Holds holds) {
        this.holds = holds;
    }

    /** Returns the lanes that have changed since the previous call. */
    Set<String> take() {
        String latest = holds.revision();
        if (latest.equals(revision)) {
            return Set.of();
        }
        Map<String, String> before = byLane;
        byLane = holds.revisions();
        revision = latest;
        Set<String> changed = new HashSet<>(before.keySet());
        changed.addAll(byLane.keySet());
        changed.removeIf(lane -> Objects.equals(before.get(lane), byLane.get(lane)));
        return changed;
    }
}
