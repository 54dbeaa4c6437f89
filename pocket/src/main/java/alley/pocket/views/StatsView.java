package alley.pocket.views;

import static java.util.Objects.requireNonNull;

import alley.bowling.Rules;
import alley.pocket.book.Book;
import alley.pocket.book.Fields;
import alley.pocket.book.Line;
import alley.pocket.book.Search;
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
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The screen of one bowler's statistics under one rule set.
 *
 * @param comparison the comparison table, or null until the bowler chooses a detail to compare by
 */
public record StatsView(
        List<Choice> bowlers,
        List<Choice> ruleSets,
        Narrowing narrowing,
        boolean isEmpty,
        List<Tile> scores,
        TrendView trend,
        PracticeView practice,
        List<Choice> comparable,
        @Nullable Comparison comparison,
        List<Tile> balls,
        List<Tile> night) {
    /** An option of a drop-down list, or a link. The value of a link is its address. */
    public record Choice(String value, String label, boolean chosen) {}

    public static StatsView of(Search asked, Book book, Words words) {
        List<Line> record = book.record();
        List<String> names = book.names();
        String usual = book.latest()
                .map(sheet -> sheet.first().name())
                .filter(names::contains)
                .orElse(names.isEmpty() ? "" : names.get(0));
        String bowler = names.contains(asked.bowler()) ? requireNonNull(asked.bowler()) : usual;
        List<Line> own = Search.of(Fields.of("bowler", bowler)).in(record);
        List<Rules> ruleSets = ruleSets(own);
        Rules rules = ruleSets.stream()
                .filter(each -> each.name().equals(asked.asked().text("rules")))
                .findFirst()
                .orElse(ruleSets.get(0));

        Search search = asked.with("bowler", bowler).with("rules", rules.name());
        List<Line> found = search.in(own);
        Tallies tallies = Search.tallies(rules, found);
        UnaryOperator<String> games =
                figure -> search.with("by", "").with("behind", figure).address("nights");
        Narrowing narrowing = Narrowing.of(search, own, words);
        Optional<Detail> by = Detail.withKey(search.asked().text("by"));
        List<Choice> comparable = new ArrayList<>();
        for (DetailField field : narrowing.fields()) {
            if (!field.isNote()) {
                comparable.add(new Choice(
                        search.with("by", field.detail().key()).address("stats"),
                        field.label(),
                        by.equals(Optional.of(field.detail()))));
            }
        }
        return new StatsView(
                names.stream()
                        .map(name -> new Choice(name, Line.shown(name, words), name.equals(bowler)))
                        .toList(),
                ruleSets.stream()
                        .map(each -> new Choice(each.name(), words.rules(each), each == rules))
                        .toList(),
                narrowing,
                tallies.scores().high().isEmpty(),
                Tile.of(Figure.ofScores(tallies, words), List.of(), games),
                TrendView.of(tallies.scores().trend()),
                PracticeView.of(tallies, games, words),
                comparable,
                by.map(detail -> compared(detail, rules, found)).orElse(null),
                tallies.balls().strikes().faced() == 0
                        ? List.of()
                        : Tile.of(Figure.ofBalls(tallies, words), List.of(), games),
                Tile.of(Figure.ofNight(tallies, words), List.of(), games));
    }

    /** Returns the rule sets of the finished games, starting with the most recently bowled. */
    private static List<Rules> ruleSets(List<Line> lines) {
        List<Rules> ruleSets = new ArrayList<>();
        for (int at = lines.size() - 1; at >= 0; at--) {
            Line.Score score = lines.get(at).score();
            if (score.complete() && !ruleSets.contains(score.rules())) {
                ruleSets.add(score.rules());
            }
        }
        return ruleSets.isEmpty() ? List.of(Rules.TENPIN) : ruleSets;
    }

    private static Comparison compared(Detail by, Rules rules, List<Line> lines) {
        Comparison comparison = new Comparison(by, () -> Tallies.empty(rules, ball -> true));
        for (Line line : lines) {
            if (line.score().complete()) {
                Search.count(comparison.talliesFor(line.details()), line, 0);
            }
        }
        return comparison;
    }
}
