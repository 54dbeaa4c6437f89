package alley.app.records;

import static java.util.stream.Collectors.joining;

import alley.app.text.Language;
import alley.bowling.Rules;
import alley.bowling.stats.BallTally;
import alley.bowling.stats.Leave;
import alley.bowling.stats.Rate;
import alley.bowling.stats.ScoreTally;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * One figure in words, the same in the terminal and on a page.
 *
 * @param behind picks out the games that it was counted from
 */
public record Figure(String label, String value, String counts, String behind) {
    private static final String NONE = "–";

    public static List<Figure> all(Statistics statistics, Language language) {
        return Stream.of(ofScores(statistics, language), ofBalls(statistics, language), ofNight(statistics, language))
                .flatMap(List::stream)
                .toList();
    }

    public static List<Figure> ofScores(Statistics statistics, Language language) {
        ScoreTally scores = statistics.scores();
        List<ScoreTally.Score> recent = scores.recent();
        String change = scores.change().stream()
                .mapToObj(
                        by -> language.text("stats.change", String.format(Locale.ROOT, "%+.1f", by), ScoreTally.RECENT))
                .findFirst()
                .orElse("");
        return List.of(
                average(language.text("stats.average"), scores.average(), "average", language),
                new Figure(
                        language.text("stats.recent", ScoreTally.RECENT),
                        mean(new Rate(ScoreTally.sum(recent), recent.size())),
                        change,
                        ids(recent)),
                game(language.text("stats.high"), scores.high()),
                game(language.text("stats.low"), scores.low()),
                new Figure(
                        language.text("stats.high-series"),
                        scores.highSeries().isEmpty() ? NONE : String.valueOf(ScoreTally.sum(scores.highSeries())),
                        scores.highSeries().stream()
                                .map(score -> String.valueOf(score.total()))
                                .collect(joining(" + ")),
                        ids(scores.highSeries())),
                rate("clean", scores.clean(), language));
    }

    public static List<Figure> ofBalls(Statistics statistics, Language language) {
        BallTally balls = statistics.balls();
        List<Figure> figures = new ArrayList<>();
        figures.add(rate("strikes", balls.strikes(), language));
        figures.add(rate("spares", balls.spares(), language));
        if (statistics.rules().countsPins()) {
            figures.add(rate("single-pins", balls.singlePins(), language));
            figures.add(rate("multi-pins", balls.multiPins(), language));
            figures.add(rate("splits", balls.splits(), language));
        }
        figures.add(rate("opens", balls.opens(), language));
        figures.add(new Figure(
                language.text("stats.first-ball"),
                mean(balls.firstBall()),
                language.text("stats.over-balls", balls.firstBall().faced()),
                "balls"));
        figures.add(new Figure(
                language.text("stats.streak"),
                balls.strikes().faced() == 0 ? NONE : String.valueOf(balls.longestStreak()),
                "",
                "streak:" + balls.longestStreak()));
        return figures;
    }

    public static List<Figure> ofNight(Statistics statistics, Language language) {
        return statistics.scores().byNumber().entrySet().stream()
                .limit(8)
                .map(game -> average(
                        language.text("board.game", game.getKey()),
                        game.getValue(),
                        "number:" + game.getKey(),
                        language))
                .toList();
    }

    public static Figure of(BallTally.Practice practice, Rules rules, Language language) {
        Leave leave = practice.leave();
        return new Figure(
                label(leave, rules, language),
                String.format(Locale.ROOT, "%.1f", practice.cost()),
                percent(practice.rate()) + " (" + counts(practice.rate(), language) + ")",
                "leave:" + leave.id());
    }

    private static String label(Leave leave, Rules rules, Language language) {
        if (leave.standing() == rules.rackValue()) {
            return language.text("stats.full-rack");
        }
        if (!leave.shot().isEmpty()) {
            return language.text("board.shot." + leave.shot());
        }
        if (!rules.countsPins()) {
            return language.text("stats.some-worth", leave.standing());
        }
        return leave.pins() != null
                ? leave.id()
                : language.text(leave.split() ? "stats.some-split" : "stats.some-pins", leave.standing());
    }

    private static Figure average(String label, Rate average, String behind, Language language) {
        return new Figure(
                label, mean(average), language.text("stats.over-games", average.made(), average.faced()), behind);
    }

    private static Figure game(String label, OptionalInt total) {
        return new Figure(
                label, total.isEmpty() ? NONE : String.valueOf(total.getAsInt()), "", "total:" + total.orElse(0));
    }

    private static Figure rate(String kind, Rate rate, Language language) {
        return new Figure(language.text("stats." + kind), percent(rate), counts(rate, language), kind);
    }

    private static String counts(Rate rate, Language language) {
        return language.text("stats.of", rate.made(), rate.faced());
    }

    private static String percent(Rate rate) {
        return rate.faced() == 0
                ? NONE
                : String.format(Locale.ROOT, "%.1f%%", 100 * rate.value().orElseThrow());
    }

    /** Cut off and not rounded, as bowlers' averages are. */
    public static String mean(Rate rate) {
        return rate.faced() == 0
                ? NONE
                : BigDecimal.valueOf(rate.made() * 100 / rate.faced(), 2).toPlainString();
    }

    private static String ids(List<ScoreTally.Score> scores) {
        return scores.stream().map(score -> score.id() + "-").collect(joining("", "games:-", ""));
    }

    /**
     * Whether a game is behind a figure.
     *
     * @param alone the statistics of that game by itself
     * @param number which game of its night it was
     */
    static boolean isBehind(String behind, long id, Statistics alone, int number) {
        String value = behind.substring(behind.indexOf(':') + 1);
        BallTally balls = alone.balls();
        OptionalInt total = alone.scores().high();
        return switch (behind.replaceFirst(":.*", "")) {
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
