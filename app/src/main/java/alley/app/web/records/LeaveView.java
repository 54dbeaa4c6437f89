package alley.app.web.records;

import alley.bowling.machine.Rack;
import alley.bowling.Rules;
import alley.bowling.machine.Variant;

import alley.app.records.Figure;
import alley.app.text.Language;
import alley.bowling.Pins;
import alley.bowling.stats.BallTally;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A leave as a small picture of the rack, with what it costs.
 *
 * @param count how many stood, where it is not known which, or else empty
 */
public record LeaveView(Figure figure, String games, long faced, boolean split, List<Pin> pins, String count) {
    

    public record Pin(int x, int y, boolean stands) {}

    static LeaveView of(BallTally.Practice practice, Rules rules, UnaryOperator<String> games, Language language) {
        Figure figure = Figure.of(practice, rules, language);
        Pins standing = practice.leave().pins();
        List<Pin> pins = new ArrayList<>();
        for (Rack.Pin pin : Variant.named(rules.name()).rack().pins()) {
    pins.add(new Pin(5 * (pin.column() - 3), 9 * (pin.row() - 3), standing != null && standing.contains(pins.size() + 1)));
}
        return new LeaveView(
                figure,
                games.apply(figure.behind()),
                practice.rate().faced(),
                practice.leave().split(),
                pins,
                standing == null ? String.valueOf(practice.leave().standing()) : "");
    }
}
