package alley.scoresheet.stats;

import alley.bowling.Pins;
import alley.bowling.Rules;
import alley.bowling.machine.Rack;
import alley.bowling.machine.RuleParameters;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A small picture of a rack. The head pin is at (0, 0), and neighbouring pins are 10 units apart. */
public record RackView(List<DrawnPin> pins) {
    public record DrawnPin(int x, int y, boolean stands) {}

    /** Returns a rack in which the given pins stand. If {@code standing} is null, no pin is drawn as standing. */
    public static RackView of(Rules rules, @Nullable Pins standing) {
        List<DrawnPin> pins = new ArrayList<>();
        for (Rack.Pin pin : RuleParameters.named(rules.name()).rack().pins()) {
            boolean stands = standing != null && standing.contains(pins.size() + 1);
            pins.add(new DrawnPin(5 * (pin.column() - 3), 9 * (pin.row() - 3), stands));
        }
        return new RackView(pins);
    }
}
