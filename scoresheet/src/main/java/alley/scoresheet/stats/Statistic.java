package alley.scoresheet.stats;

import static java.util.stream.Collectors.joining;

import alley.bowling.Rules;
import alley.bowling.stats.BallTally;
import alley.bowling.stats.Leave;
import alley.bowling.stats.Rate;
import alley.bowling.stats.ScoreTally;
import alley.scoresheet.Translations;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * One statistic, formatted for both the terminal and a page.
 *
 * @param counts what the value was calculated from, such as "12 of 30"
 * @param behind a filter for the games that the statistic came from, such as {@code total:279}; see {@link #isBehind}
 */
public record Statistic(String label, String value, String counts, String behind) {
    private static final String NONE = "–";

    public static List<Statistic> all(Tallies tallies, Translations words) {
        List<Statistic> all = new ArrayList<>(ofScores(tallies, words));
        all.addAll(ofBalls(tallies, words));
        all.addAll(ofNight(tallies, words));
        return all;
    }

    public static List<Statistic> ofScores(Tallies tallies, Translations words) {
        ScoreTally scores = tallies.scores();
        List<ScoreTally.DatedScore> recent = scores.recent();
        String recentAverage = mean(new Rate(ScoreTally.sum(recent), recent.size()));
        String change = "";
        if (scores.change().isPresent()) {
            double by = scores.change().getAsDouble();
            change = words.text("stats.change", (by < 0 ? "-" : "+") + tenths(Math.abs(by)), ScoreTally.RECENT);
        }
        List<ScoreTally.DatedScore> series = scores.highSeries();
        String seriesTotal = series.isEmpty() ? NONE : String.valueOf(ScoreTally.sum(series));
        String seriesGames =
                series.stream().map(score -> String.valueOf(score.total())).collect(joining(" + "));
        return List.of(
                average(words.text("stats.average"), scores.average(), "average", words),
                new Statistic(words.text("stats.recent", ScoreTally.RECENT), recentAverage, change, ids(recent)),
                game(words.text("stats.high"), scores.high()),
                game(words.text("stats.low"), scores.low()),
                new Statistic(words.text("stats.high-series"), seriesTotal, seriesGames, ids(series)),
                rate("clean", scores.clean(), words));
    }

    public static List<Statistic> ofBalls(Tallies tallies, Translations words) {
        BallTally balls = tallies.balls();
        List<Statistic> figures = new ArrayList<>();
        figures.add(rate("strikes", balls.strikes(), words));
        figures.add(rate("spares", balls.spares(), words));
        if (tallies.rules().hasSplits()) {
            figures.add(rate("single-pins", balls.singlePins(), words));
            figures.add(rate("multi-pins", balls.multiPins(), words));
            figures.add(rate("splits", balls.splits(), words));
        }
        figures.add(rate("opens", balls.opens(), words));
        String firstBalls = words.text("stats.over-balls", balls.firstBall().faced());
        figures.add(new Statistic(words.text("stats.first-ball"), mean(balls.firstBall()), firstBalls, "balls"));
        String streak = balls.strikes().faced() == 0 ? NONE : String.valueOf(balls.longestStreak());
        figures.add(new Statistic(words.text("stats.streak"), streak, "", "streak:" + balls.longestStreak()));
        return figures;
    }

    public static List<Statistic> ofNight(Tallies tallies, Translations words) {
        return tallies.scores().byNumber().entrySet().stream()
                .limit(8)
                .map(game -> average(
                        words.text("board.game", game.getKey()), game.getValue(), "number:" + game.getKey(), words))
                .toList();
    }

    public static Statistic of(BallTally.LeaveToPractise practice, Rules rules, Translations words) {
        Leave leave = practice.leave();
        String converted = percent(practice.rate()) + " (" + counts(practice.rate(), words) + ")";
        return new Statistic(label(leave, rules, words), tenths(practice.cost()), converted, "leave:" + leave.id());
    }

    private static String label(Leave leave, Rules rules, Translations words) {
        if (leave.standing() == rules.rackValue()) {
            return words.text("stats.full-rack");
        }
        if (!leave.shot().isEmpty()) {
            return words.text("board.shot." + leave.shot());
        }
        if (rules.hasPinValues()) {
            return words.text("stats.some-worth", leave.standing());
        }
        return leave.pins() != null
                ? leave.id()
                : words.text(leave.split() ? "stats.some-split" : "stats.some-pins", leave.standing());
    }

    private static Statistic average(String label, Rate average, String behind, Translations words) {
        return new Statistic(
                label, mean(average), words.text("stats.over-games", average.made(), average.faced()), behind);
    }

    private static Statistic game(String label, OptionalInt total) {
        return new Statistic(
                label, total.isEmpty() ? NONE : String.valueOf(total.getAsInt()), "", "total:" + total.orElse(0));
    }

    private static Statistic rate(String kind, Rate rate, Translations words) {
        return new Statistic(words.text("stats." + kind), percent(rate), counts(rate, words), kind);
    }

    private static String counts(Rate rate, Translations words) {
        return words.text("stats.of", rate.made(), rate.faced());
    }

    static String percent(Rate rate) {
        return rate.faced() == 0 ? NONE : tenths(100 * rate.value().orElseThrow()) + "%";
    }

    /** Rounds to one decimal place. String.format would add too much to the pocket's download. */
    private static String tenths(double number) {
        int tenths = (int) (10 * Math.abs(number) + 0.5);
        return (number < 0 && tenths > 0 ? "-" : "") + tenths / 10 + "." + tenths % 10;
    }

    /** Formats an average to two decimals, truncated as bowling averages are: 500 pins in 3 games give 166.66. */
    public static String mean(Rate rate) {
        if (rate.faced() == 0) {
            return NONE;
        }
        long hundredths = rate.made() * 100 / rate.faced();
        return hundredths / 100 + "." + hundredths / 10 % 10 + hundredths % 10;
    }

    private static String ids(List<ScoreTally.DatedScore> scores) {
        return scores.stream().map(score -> score.id() + "-").collect(joining("", "games:-", ""));
    }

    /**
     * Returns whether a game is among those that a statistic came from.
     *
     * @param behind the statistic's {@link #behind()} filter
     * @param alone the statistics of that game by itself
     * @param number the game's number within its night
     */
    public static boolean isBehind(String behind, long id, Tallies alone, int number) {
        String value = behind.substring(behind.indexOf(':') + 1);
        BallTally balls = alone.balls();
        OptionalInt total = alone.scores().high();
        return switch (behind.contains(":") ? behind.substring(0, behind.indexOf(':')) : behind) {
            case "average" -> total.isPresent();
            case "games" -> value.contains("-" + id + "-");
            case "total" -> total.isPresent() && value.equals(String.valueOf(total.getAsInt()));
            case "ten" -> total.isPresent() && value.equals(String.valueOf(total.getAsInt() / 10 * 10));
            case "number" -> value.equals(String.valueOf(number));
            case "clean" -> alone.scores().clean().made() > 0;
            case "balls" -> balls.strikes().faced() > 0;
            case "strikes" -> balls.strikes().made() > 0;
            case "spares" -> balls.spares().faced() > 0;
            case "single-pins" -> balls.singlePins().faced() > 0;
            case "multi-pins" -> balls.multiPins().faced() > 0;
            case "splits" -> balls.splits().faced() > 0;
            case "opens" -> balls.opens().made() > 0;
            case "streak" -> balls.strikes().faced() > 0 && value.equals(String.valueOf(balls.longestStreak()));
            case "leave" ->
                balls.practice().stream().anyMatch(each -> each.leave().id().equals(value));
            default -> false;
        };
    }
}
