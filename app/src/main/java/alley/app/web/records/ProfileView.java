package alley.app.web.records;

import alley.app.records.Filter;
import alley.app.records.Statistics;
import alley.app.text.Language;
import alley.app.text.Message;
import alley.app.web.http.Page;
import alley.bowling.Bowler;
import alley.bowling.Rules;
import alley.bowling.stats.ScoreTally;
import alley.scoresheet.Words;
import alley.scoresheet.details.Detail;
import alley.scoresheet.details.DetailField;
import alley.scoresheet.stats.Comparison;
import alley.scoresheet.stats.Figure;
import alley.scoresheet.stats.PracticeView;
import alley.scoresheet.stats.Tallies;
import alley.scoresheet.stats.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/**
 * The statistics page of one bowler, or of all bowlers together.
 *
 * @param narrowed whether the filter form starts expanded
 * @param rival the name of the bowler shown for comparison, or empty
 * @param fields the filter fields for game details, such as place and ball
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
        PracticeView practice,
        List<DetailField> fields,
        Optional<Compared> compared) {
    private static final int TALLEST_BAR = 190;

    /**
     * The options in the forms of the statistics page.
     *
     * @param merged the names that were merged into this bowler and can be unmerged
     * @param with the name to compare with, as it was typed
     * @param withFault the reason why the typed name cannot be compared with
     */
    public record Choices(
            List<Rules> ruleSets,
            Map<Detail, List<String>> details,
            List<String> names,
            List<String> formerNames,
            List<String> merged,
            String with,
            Optional<Message> withFault) {
        /** Returns the details, such as place or ball, that have values to compare the games by. */
        public List<Detail> comparable() {
            return Detail.SHARED.stream()
                    .filter(detail -> !details.getOrDefault(detail, List.of()).isEmpty())
                    .toList();
        }
    }

    public record Compared(Detail by, Comparison table) {}

    /** A histogram bar for a range of ten pins, such as 150–159. Count and label are empty if they don't fit. */
    public record Bar(String games, String spoken, String count, int height, String label) {}

    static ProfileView of(
            Filter filter,
            Statistics own,
            Optional<Statistics> rival,
            Optional<Compared> compared,
            Choices choices,
            Language language) {
        Words words = language.words();
        UnaryOperator<String> games =
                behind -> RecordRoutes.address(filter.under(own.rules()), "/games") + "behind=" + Page.encode(behind);
        Function<BiFunction<Tallies, Words, List<Figure>>, List<Tile>> tiles = figures -> Tile.of(
                figures.apply(own.tallies(), words),
                rival.map(other -> figures.apply(other.tallies(), words)).orElse(List.of()),
                games);
        return new ProfileView(
                own.bowler().map(Bowler::name).orElse(language.text("stats.everyone")),
                filter,
                own.rules(),
                choices,
                !filter.equals(Filter.ALL.of(filter.bowler()))
                        || choices.ruleSets().size() > 1
                        || !choices.with().isBlank(),
                rival.flatMap(Statistics::bowler).map(Bowler::name).orElse(""),
                tiles.apply(Figure::ofScores),
                tiles.apply(Figure::ofBalls),
                tiles.apply(Figure::ofNight),
                trend(own.scores().trend()),
                bars(own.scores().spread(), games),
                PracticeView.of(own.tallies(), games, words),
                DetailField.toNarrow(filter.details(), choices.details(), words),
                compared);
    }

    /** Returns the trend chart's data as four JSON arrays: game numbers, scores, averages and dates. */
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

    /** Returns whether the filter hides any games. Naming a rule set counts only if the bowler has several. */
    public boolean leavesGamesOut() {
        return !filter.under(rules).equals(whole().under(rules))
                || (filter.rules() != null && choices.ruleSets().size() > 1);
    }

    public Filter whole() {
        return Filter.ALL.of(filter.bowler());
    }

    public boolean isComparedBy(Detail detail) {
        return compared.filter(each -> each.by() == detail).isPresent();
    }

    /** Returns the address of a subpage such as "/games", with the filter and ready for one more parameter. */
    public String address(String below) {
        return RecordRoutes.address(filter, below);
    }
}
