package alley.app.web.records;

import static java.util.Comparator.comparingLong;

import alley.app.records.Figure;
import alley.app.records.Filter;
import alley.app.records.Statistics;
import alley.app.text.Language;
import alley.app.web.http.Page;
import alley.bowling.Bowler;
import alley.bowling.Rules;
import alley.bowling.stats.ScoreTally;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/**
 * A bowler's page, or everyone's.
 *
 * @param narrowed whether the filter is open
 * @param rival who is shown beside them, or empty
 * @param practice the costliest leaves
 * @param leaves all of them, the commonest first
 */
public record ProfileView(
        String name,
        Filter filter,
        Rules rules,
        Choices choices,
        boolean narrowed,
        String rival,
        List<Tile> scores,
        List<Tile> balls,
        List<Tile> night,
        String trend,
        List<Bar> spread,
        List<LeaveView> practice,
        List<LeaveView> leaves) {
    private static final int TO_PRACTISE = 6;
    private static final int TALLEST_BAR = 190;

    /** What the page's forms offer. */
    public record Choices(List<Rules> ruleSets, List<String> centres, List<String> names, List<String> formerNames) {}

    /** A figure, with the address of the games behind it. */
    public record Tile(Figure own, String games, Optional<Figure> rivals) {}

    /** The games in one range of ten pins. The count and the label are empty where there is no room for them. */
    public record Bar(String games, String spoken, String count, int height, String label) {}

    static ProfileView of(
            Filter filter, Statistics own, Optional<Statistics> rival, Choices choices, Language language) {
        UnaryOperator<String> games =
                behind -> RecordRoutes.address(filter.under(own.rules()), "/games") + "behind=" + Page.encode(behind);
        Function<BiFunction<Statistics, Language, List<Figure>>, List<Tile>> tiles = figures -> tiles(
                figures.apply(own, language),
                rival.map(other -> figures.apply(other, language)).orElse(List.of()),
                games);
        List<LeaveView> leaves = own.balls().practice().stream()
                .map(each -> LeaveView.of(each, own.rules(), games, language))
                .toList();
        return new ProfileView(
                own.bowler().map(Bowler::name).orElse(language.text("stats.everyone")),
                filter,
                own.rules(),
                choices,
                !filter.equals(Filter.ALL.of(filter.bowler()))
                        || choices.ruleSets().size() > 1,
                rival.flatMap(Statistics::bowler).map(Bowler::name).orElse(""),
                tiles.apply(Figure::ofScores),
                tiles.apply(Figure::ofBalls),
                tiles.apply(Figure::ofNight),
                trend(own.scores().trend()),
                bars(own.scores().spread(), games),
                leaves.stream().limit(TO_PRACTISE).toList(),
                leaves.stream().sorted(comparingLong(leave -> -leave.faced())).toList());
    }

    private static List<Tile> tiles(List<Figure> own, List<Figure> rivals, UnaryOperator<String> games) {
        return own.stream()
                .map(figure -> new Tile(
                        figure,
                        games.apply(figure.behind()),
                        rivals.stream()
                                .filter(other -> other.label().equals(figure.label()))
                                .findFirst()))
                .toList();
    }

    /** A list for each of the chart's series. */
    private static String trend(List<ScoreTally.Point> points) {
        Stream<Function<ScoreTally.Point, Object>> series = Stream.of(
                ScoreTally.Point::game,
                ScoreTally.Point::score,
                ScoreTally.Point::average,
                point -> Objects.toString(point.date(), ""));
        return JsonMapper.shared()
                .writeValueAsString(
                        series.map(part -> points.stream().map(part).toList()).toList());
    }

    private static List<Bar> bars(SortedMap<Integer, Integer> spread, UnaryOperator<String> games) {
        int most = spread.values().stream().max(Integer::compare).orElse(1);
        int labelEvery = spread.size() < 20 ? 20 : 50;
        List<Bar> bars = new ArrayList<>();
        spread.forEach((ten, count) -> bars.add(new Bar(
                games.apply("ten:" + ten),
                ten + "–" + (ten + 9) + ": " + count,
                (count > 0 && most < 1000) ? count.toString() : "",
                TALLEST_BAR * count / most,
                (spread.size() < 10 || ten % labelEvery == 0) ? ten.toString() : "")));
        return bars;
    }

    /** The address of a page below this one, ready for one more parameter. */
    public String address(String below) {
        return RecordRoutes.address(filter, below);
    }
}
