package alley.pocket.views;

import alley.bowling.stats.ScoreTally;
import java.util.ArrayList;
import java.util.List;

/**
 * A chart of 320 by 160 units that shows scores as dots and their moving average as a line.
 *
 * @param average the line's points, in the format of an SVG polyline
 */
public record TrendView(List<Dot> dots, String average, List<GridLine> levels) {
    private static final int LEFT = 36;
    private static final int WIDTH = 276;
    private static final int TOP = 10;
    private static final int HEIGHT = 140;
    private static final int STEP = 50;

    public record Dot(int x, int y) {}

    /** A horizontal grid line at a round score. */
    public record GridLine(int y, int score) {}

    static TrendView of(List<ScoreTally.TrendPoint> points) {
        int low = Integer.MAX_VALUE;
        int high = 0;
        for (ScoreTally.TrendPoint point : points) {
            low = Math.min(low, (int) Math.min(point.score(), point.average()) / STEP * STEP);
            high = Math.max(high, (int) Math.max(point.score(), point.average()) / STEP * STEP + STEP);
        }
        List<Dot> dots = new ArrayList<>();
        List<String> average = new ArrayList<>();
        for (ScoreTally.TrendPoint point : points) {
            int x = LEFT + WIDTH * dots.size() / Math.max(1, points.size() - 1);
            dots.add(new Dot(x, y(point.score(), low, high)));
            average.add(x + "," + y(point.average(), low, high));
        }
        List<GridLine> levels = new ArrayList<>();
        for (int score = low; score <= high; score += STEP) {
            levels.add(new GridLine(y(score, low, high), score));
        }
        return new TrendView(dots, String.join(" ", average), levels);
    }

    private static int y(double score, int low, int high) {
        return TOP + (int) (HEIGHT * (high - score) / (high - low));
    }
}
