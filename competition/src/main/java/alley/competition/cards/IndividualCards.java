package alley.competition.cards;

import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out which score counts in each cell, where everyone bowls for themselves on any lane. */
public final class IndividualCards {
    private IndividualCards() {}

    /** A bowler who is on two cards gets one score per game, preferably from the row with the most games. */
    public static List<Scorecard> count(
            List<Card> cards, Function<Card, List<LaneGame>> lanes, int games, boolean published) {
        CardScoreResolver counter = new CardScoreResolver(games, OptionalInt.empty(), published);
        List<Scorecard> alone =
                cards.stream().map(card -> counter.of(card, lanes.apply(card))).toList();
        Map<BowlerId, List<CardRow>> rows = alone.stream()
                .flatMap(card -> card.rows().stream())
                .sorted(Comparator.comparingInt(row -> -row.bowled().size()))
                .collect(Collectors.groupingBy(CardRow::bowler));
        List<Scorecard> counted = new ArrayList<>();
        for (Scorecard card : alone) {
            List<CardRow> countedRows = new ArrayList<>(card.rows());
            countedRows.replaceAll(row -> countedOnce(row, rows.getOrDefault(row.bowler(), List.of())));
            counted.add(new Scorecard(card.card(), games, countedRows));
        }
        return counted;
    }

    @SuppressWarnings("ReferenceEquality") // Two lanes may have equal rows, and only one of them counts.
    private static CardRow countedOnce(CardRow row, List<CardRow> own) {
        List<Cell> cells = new ArrayList<>();
        for (Cell cell : row.cells()) {
            int game = cells.size();
            Stream<CardRow> scored =
                    own.stream().filter(each -> each.score(game).isPresent());
            Stream<CardRow> toCome =
                    own.stream().filter(each -> each.score(game).isPending());
            CardRow scoring = Stream.concat(scored, toCome).findFirst().orElse(row);
            cells.add(scoring == row ? cell : cell.uncounted());
        }
        return new CardRow(row.line(), cells);
    }
}
