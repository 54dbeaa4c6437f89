package alley.app.web.records;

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
    private static final int ROWS = 4;

    public record Pin(int x, int y, boolean stands) {}

    static LeaveView of(BallTally.Practice practice, UnaryOperator<String> games, Language language) {
        Figure figure = Figure.of(practice, language);
        Pins standing = practice.leave().pins();
        List<Pin> pins = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            for (int across = 0; across <= row; across++) {
                pins.add(new Pin(
                        10 * across - 5 * row, -9 * row, standing != null && standing.contains(pins.size() + 1)));
            }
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
