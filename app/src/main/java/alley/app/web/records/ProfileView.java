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
 * A bowler's page, or everyone's.
 *
 * @param narrowed whether the filter is open
 * @param rival who is shown beside them, or empty
 * @param fields those that narrow it by a detail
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
     * What the page's forms offer.
     *
     * @param merged those who can be parted from the bowler again
     * @param with the name to compare with, as it was typed
     * @param withFault why there is no one to compare with
     */
    public record Choices(
            List<Rules> ruleSets,
            Map<Detail, List<String>> details,
            List<String> names,
            List<String> formerNames,
            List<String> merged,
            String with,
            Optional<Message> withFault) {
        /** The details that these games can be compared by. */
        public List<Detail> comparable() {
            return Detail.SHARED.stream()
                    .filter(detail -> !details.getOrDefault(detail, List.of()).isEmpty())
                    .toList();
        }
    }

    public record Compared(Detail by, Comparison table) {}

    /** The games in one range of ten pins. The count and the label are empty where there is no room for them. */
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

    /** Whether some of the bowler's games are left out by the filter. The form always names a rule set. */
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

    /** The address of a page below this one, ready for one more parameter. */
    public String address(String below) {
        return RecordRoutes.address(filter, below);
    }
}
