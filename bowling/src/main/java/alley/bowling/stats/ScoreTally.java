package alley.bowling.stats;

import alley.bowling.Callout;
import alley.bowling.Game;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Counts the totals of finished games, which it is given in the order of their dates. */
public final class ScoreTally {
    /** How many games the recent average is over. */
    public static final int RECENT = 20;

    private static final int SERIES = 3;
    private static final int MOST_POINTS = 300;

    private final List<Score> scores = new ArrayList<>();
    private final Map<String, List<Numbered>> tonight = new HashMap<>();
    private final SortedMap<Integer, Count> byNumber = new TreeMap<>();
    private final IntSummaryStatistics totals = new IntSummaryStatistics();
    private List<Score> highSeries = List.of();
    private final Count clean = new Count();

    private record Numbered(int number, Score score) {}

    public record Score(long id, @Nullable LocalDate date, int total) {}

    /** One game, or the mean of a run of them that ends with this one, and the recent average then. */
    public record Point(int game, @Nullable LocalDate date, double score, double average) {}

    /**
     * Adds a game, and returns which of its night it was, or 0 if that is unknown.
     *
     * @param number what the record says of that, or 0
     */
    public int add(String bowler, Score score, int number, @Nullable Game game) {
        if (!scores.isEmpty() && !Objects.equals(scores.get(scores.size() - 1).date(), score.date())) {
            highSeries = highSeries();
            tonight.clear();
        }
        scores.add(score);
        totals.accept(score.total());
        if (game != null) {
            clean.add(game.latestCallouts().contains(Callout.CLEAN_GAME));
        }
        int known = number;
        if (score.date() != null) {
            List<Numbered> night = tonight.computeIfAbsent(bowler, name -> new ArrayList<>());
            known = number > 0 ? number : night.size() + 1;
            night.add(new Numbered(known, score));
        }
        if (known > 0) {
            byNumber.computeIfAbsent(known, each -> new Count()).add(score.total());
        }
        return known;
    }

    public static int sum(List<Score> scores) {
        int sum = 0;
        for (Score score : scores) {
            sum += score.total();
        }
        return sum;
    }

    /** Pins over games. */
    public Rate average() {
        return new Rate(totals.getSum(), totals.getCount());
    }

    public OptionalInt high() {
        return scores.isEmpty() ? OptionalInt.empty() : OptionalInt.of(totals.getMax());
    }

    public OptionalInt low() {
        return scores.isEmpty() ? OptionalInt.empty() : OptionalInt.of(totals.getMin());
    }

    /** The best of a night's first three games, or next three, and so on. It is empty if no night has three. */
    public List<Score> highSeries() {
        List<Score> best = highSeries;
        for (List<Numbered> night : tonight.values()) {
            List<Score> games = inOrder(night);
            for (int end = SERIES; end <= games.size(); end += SERIES) {
                best = best.isEmpty() || sum(games.subList(end - SERIES, end)) > sum(best)
                        ? games.subList(end - SERIES, end)
                        : best;
            }
        }
        return best;
    }

    private static List<Score> inOrder(List<Numbered> night) {
        List<Score> given = new ArrayList<>();
        boolean ascending = true;
        for (int at = 0; at < night.size(); at++) {
            given.add(night.get(at).score());
            ascending &= at == 0 || night.get(at - 1).number() < night.get(at).number();
        }
        if (ascending) {
            return given;
        }
        SortedMap<Integer, Score> numbered = new TreeMap<>();
        night.forEach(game -> numbered.put(game.number(), game.score()));
        // Numbers that repeat are those of two sessions, which stay in the order given.
        return numbered.size() == given.size() ? new ArrayList<>(numbered.values()) : given;
    }

    /** Clean games, of those with balls. */
    public Rate clean() {
        return clean.rate();
    }

    /** The average of each night's first game, second game, and so on. */
    public SortedMap<Integer, Rate> byNumber() {
        SortedMap<Integer, Rate> averages = new TreeMap<>();
        byNumber.forEach((number, pins) -> averages.put(number, pins.rate()));
        return averages;
    }

    /** The latest games. */
    public List<Score> recent() {
        return recentAt(scores.size());
    }

    private List<Score> recentAt(int end) {
        return List.copyOf(scores.subList(Math.max(0, end - RECENT), end));
    }

    /** How far the recent average is above that of as many games before, once there are so many. */
    public OptionalDouble change() {
        return scores.size() < 2 * RECENT
                ? OptionalDouble.empty()
                : OptionalDouble.of((sum(recent()) - sum(recentAt(scores.size() - RECENT))) / (double) RECENT);
    }

    /** How many games there are in each ten, from the lowest to the highest. */
    public SortedMap<Integer, Integer> spread() {
        SortedMap<Integer, Integer> spread = new TreeMap<>();
        for (int ten = low().orElse(10) / 10; ten <= high().orElse(0) / 10; ten++) {
            spread.put(ten * 10, 0);
        }
        scores.forEach(score -> spread.merge(score.total() / 10 * 10, 1, Integer::sum));
        return spread;
    }

    public List<Point> trend() {
        int run = (scores.size() + MOST_POINTS - 1) / MOST_POINTS;
        List<Point> points = new ArrayList<>();
        for (int start = 0; start < scores.size(); start += run) {
            int end = Math.min(start + run, scores.size());
            points.add(new Point(
                    end,
                    scores.get(end - 1).date(),
                    sum(scores.subList(start, end)) / (double) (end - start),
                    sum(recentAt(end)) / (double) Math.min(end, RECENT)));
        }
        return points;
    }
}
