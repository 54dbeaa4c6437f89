package alley.competition.club;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;

import alley.bowling.Rules;
import alley.competition.Competition;
import alley.competition.Finding;
import alley.competition.Format;
import alley.competition.Season;
import alley.competition.cards.Card;
import alley.competition.cards.Cell;
import alley.competition.cards.Counting;
import alley.competition.cards.LaneGame;
import alley.competition.cards.Line;
import alley.competition.cards.Row;
import alley.competition.cards.Scorecard;
import alley.competition.figures.Highs;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The rules of a club, which ranks its bowlers each night.
 *
 * @param cap the highest game with handicap
 */
public record Club(Rules ruleSet, int games, int cap, Highs.Minimums minimums) implements Format {
    public static final String KIND = "club";

    /** The rules of a club's night. A competition keeps one format all season. */
    public static Club of(Competition competition, int week) {
        return (Club) competition.format(week);
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public boolean meetsOnPairs() {
        return false;
    }

    public int withHandicap(int pins, int handicap) {
        return Math.min(cap, pins + handicap);
    }

    /** Someone who is on two lanes has one score in each game: from the row on which they bowled most. */
    @Override
    public List<Scorecard> count(List<Card> cards, Function<Card, List<LaneGame>> lanes, boolean published) {
        Counting counting = new Counting(games, OptionalInt.empty(), published);
        List<Scorecard> alone =
                cards.stream().map(card -> counting.of(card, lanes.apply(card))).toList();
        Map<BowlerId, List<Row>> rows = alone.stream()
                .flatMap(card -> card.rows().stream())
                .sorted(comparingInt(row -> -row.bowled().size()))
                .collect(groupingBy(Row::bowler));
        List<Scorecard> counted = new ArrayList<>();
        for (Scorecard card : alone) {
            counted.add(new Scorecard(
                    card.card(),
                    games,
                    card.rows().stream()
                            .map(row -> countedOnce(row, rows.getOrDefault(row.bowler(), List.of())))
                            .toList()));
        }
        return counted;
    }

    @SuppressWarnings("ReferenceEquality") // Two lanes may have equal rows, and only one of them counts.
    private static Row countedOnce(Row row, List<Row> own) {
        List<Cell> cells = new ArrayList<>();
        for (Cell cell : row.cells()) {
            int game = cells.size();
            Stream<Row> scored = own.stream().filter(each -> each.score(game).isPresent());
            Stream<Row> toCome = own.stream().filter(each -> each.score(game).isPending());
            Row scoring = Stream.concat(scored, toCome).findFirst().orElse(row);
            cells.add(scoring == row ? cell : cell.uncounted());
        }
        return new Row(row.line(), cells);
    }

    /** Until lanes are drawn, everyone is on one card. */
    @Override
    public List<Card> plan(Season season, int week) {
        return List.of(Card.ofLane(week, 1, null, 0));
    }

    @Override
    public Card withLineUp(Competition competition, Card card) {
        if (card.lane() > 0 || card.isStarted()) {
            return card;
        }
        List<Line> lines = new ArrayList<>(card.lines());
        competition.rosterIn(card.week()).forEach((bowler, member) -> {
            boolean listed =
                    card.names(bowler) || competition.week(card.week()).stream().anyMatch(each -> each.names(bowler));
            if (!listed && isRegular(member)) {
                lines.add(Line.beside(lines, bowler));
            }
        });
        return card.with(lines);
    }

    /** With no draw, a member who has no score did not come. */
    @Override
    public Card tidied(Competition competition, Card card) {
        Map<BowlerId, Membership> roster = competition.rosterIn(card.week());
        boolean drawn = card.lane() > 0 || card.isStarted();
        List<Line> lines = new ArrayList<>(card.lines());
        lines.removeIf(line -> line.isBlank()
                && (!line.bowler().isSomebody()
                        || (!drawn && isRegular(roster.getOrDefault(line.bowler(), Membership.OUTSIDER)))));
        return card.with(lines);
    }

    private static boolean isRegular(Membership member) {
        return !member.guest() && !member.left();
    }

    @Override
    public List<BowlerId> starters(Card card) {
        return card.lines().stream()
                .filter(line -> line.bowler().isSomebody() && line.typed(0).isPending())
                .map(Line::bowler)
                .toList();
    }

    @Override
    public List<Finding> faults(List<Scorecard> cards) {
        List<Finding> faults = new ArrayList<>();
        cards.forEach(card -> faults.addAll(Finding.inRows(card)));
        faults.addAll(Finding.twiceIn(cards));
        return faults;
    }

    @Override
    public ClubStandings standings(Season season, int week) {
        return new ClubStandings(season, week);
    }
}
