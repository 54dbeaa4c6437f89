package alley.app.competitions;

import static java.util.stream.Collectors.groupingBy;

import alley.app.competitions.rules.Limits;
import alley.app.competitions.rules.ScoreCells;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.bowling.Rules;
import alley.competition.CardRules;
import alley.competition.cards.Card;
import alley.competition.cards.Line;
import alley.competition.cards.Row;
import alley.competition.cards.Score;
import alley.competition.roster.BowlerId;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes what the host has typed on a card. Only the boxes that changed are sent, so no other score can be touched. */
public record Typing(Editing editing, int week, boolean addBowlers) {
    /**
     * One box of the grid.
     *
     * @param line the id of its row. The page makes one up for a spare row.
     * @param shown the name that the row had on the page
     * @param game from 1, or 0 for the row's name
     * @param was what the box held before
     */
    public record Box(long line, String shown, int game, String was, String text) {}

    public void type(int id, List<Box> boxes) {
        CardRules cardRules = editing.competition().cardRules(week);
        boolean planned = editing.competition().week(week).isEmpty();
        Card stored = editing.card(week, id);
        Card card = cardRules.withLineUp(
                editing.competition(), planned && stored.date() == null ? stored.on(editing.today()) : stored);
        List<Line> onPage = editing.season().besideLanes(week, List.of(card)).get(0).rows().stream()
                .map(Row::line)
                .toList();
        Map<Long, Line> lines = new LinkedHashMap<>();
        card.lines().forEach(line -> lines.put(line.id(), line));
        for (List<Box> row : boxes.stream()
                .collect(groupingBy(Box::line, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            Line line = lineOf(row, onPage);
            for (Box box : row) {
                line = box.game() == 0 ? line.of(named(box.text())) : scored(line, box, cardRules.games());
            }
            lines.put(line.id(), line);
        }
        Limits.inRange("league.rows", lines.size(), 0, Limits.MOST_MEMBERS);
        editing.put(cardRules.tidied(editing.competition(), card.with(List.copyOf(lines.values()))));
    }

    /** The row must still be whose the page showed it as, or whose this same request has made it. */
    private Line lineOf(List<Box> row, List<Line> onPage) {
        long id = row.get(0).line();
        Line line = onPage.stream()
                .filter(each -> each.id() == id)
                .findFirst()
                .orElse(new Line(id, BowlerId.NOBODY, List.of(), List.of()));
        Stream<String> names = Stream.concat(
                Stream.of(row.get(0).shown()),
                row.stream().filter(box -> box.game() == 0).map(Box::text));
        if (names.map(editing::bowler).noneMatch(line.bowler()::equals)) {
            throw new Problem(ErrorCode.STALE, "league.stale");
        }
        return line;
    }

    private BowlerId named(String typed) {
        BowlerId bowler = editing.bowler(typed);
        if (bowler.isSomebody() && editing.competition().member(bowler).isEmpty()) {
            if (!addBowlers) {
                throw new Problem(
                        ErrorCode.NOT_ON_ROSTER,
                        "league.not-on-roster",
                        editing.labels().of(bowler));
            }
            editing.admit(bowler, week);
        }
        return bowler;
    }

    private Line scored(Line line, Box box, int games) {
        Rules ruleSet = editing.competition().format(week).ruleSet();
        int game = Limits.inRange("stats.games", box.game(), 1, games) - 1;
        Score score = ScoreCells.typed(box.text(), ruleSet);
        if (!line.typed(game).equals(ScoreCells.typed(box.was(), ruleSet))
                && !line.typed(game).equals(score)) {
            throw new Problem(ErrorCode.STALE, "league.stale");
        }
        return line.withTyped(game, score);
    }

    /** Until either team has bowled, a new date postpones the whole match. */
    public void date(int id, @Nullable LocalDate date) {
        Card card = editing.card(week, id);
        List<Card> match = Nights.matchOf(editing.competition(), card);
        boolean bowled = editing.season().counted(week).stream()
                .anyMatch(each -> match.contains(each.card()) && each.hasScores());
        (bowled ? List.of(card) : match).forEach(each -> editing.put(each.on(date)));
    }
}
