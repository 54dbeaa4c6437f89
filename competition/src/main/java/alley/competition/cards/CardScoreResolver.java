package alley.competition.cards;

import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Decides which score counts in each cell of a card. The lanes' scores are read each time, so they can't go stale.
 *
 * @param places how many bowlers count in each game, if the format fixes that
 */
public record CardScoreResolver(int games, OptionalInt places, boolean published) {
    public Scorecard of(Card card, List<LaneGame> lanes) {
        List<CardLine> lines = withNewcomers(card.lines(), lanes.subList(0, Math.min(games, lanes.size())));
        List<List<Cell>> columns = new ArrayList<>();
        List<Score> before = Collections.nCopies(lines.size(), Score.NONE);
        for (int game = 0; game < games; game++) {
            List<Cell> column = column(lines, game, game < lanes.size() ? lanes.get(game) : LaneGame.NOT_BEGUN, before);
            if (places.isPresent()) {
                new LineUpPlaces(places.getAsInt(), lines, game, before).fill(column);
            }
            columns.add(column);
            before = column.stream().map(Cell::counted).toList();
        }
        List<CardRow> rows = new ArrayList<>();
        for (CardLine line : lines) {
            int row = rows.size();
            List<Cell> cells = columns.stream().map(column -> column.get(row)).toList();
            rows.add(new CardRow(line, cells));
        }
        return new Scorecard(card, games, rows);
    }

    private static List<CardLine> withNewcomers(List<CardLine> stored, List<LaneGame> lanes) {
        List<CardLine> lines = new ArrayList<>(stored);
        for (LaneGame game : lanes) {
            List<BowlerId> unseated =
                    new ArrayList<>(lines.stream().map(CardLine::bowler).toList());
            for (LaneGame.LaneScore bowled : game.lines()) {
                if (!unseated.remove(bowled.bowler())) {
                    lines.add(CardLine.beside(lines, bowled.bowler()));
                }
            }
        }
        return lines;
    }

    private List<Cell> column(List<CardLine> lines, int game, LaneGame lanes, List<Score> before) {
        Map<Integer, LaneGame.LaneScore> byRow = new HashMap<>();
        for (LaneGame.LaneScore bowled : lanes.lines()) {
            byRow.put(rowOf(bowled.bowler(), lines, game, byRow.keySet()), bowled);
        }
        List<Cell> column = new ArrayList<>();
        for (int row = 0; row < lines.size(); row++) {
            LaneGame.LaneScore bowled = byRow.get(row);
            Score score = bowled == null ? notOnLanes(lines.get(row), lanes, before.get(row)) : bowled.score();
            column.add(Cell.of(lines.get(row), game, published, score, bowled == null ? -1 : bowled.player()));
        }
        return column;
    }

    /** After a merge a bowler may have two rows. Prefers the row with a score in this game, so it counts once. */
    private int rowOf(BowlerId bowler, List<CardLine> lines, int game, Set<Integer> taken) {
        List<Integer> own = IntStream.range(0, lines.size())
                .filter(row -> lines.get(row).bowler().equals(bowler) && !taken.contains(row))
                .boxed()
                .toList();
        for (int row : own) {
            Cell stored = Cell.of(lines.get(row), game, published, Score.PENDING, -1);
            if (stored.given().isPresent()) {
                return row;
            }
        }
        return own.stream()
                .filter(row -> lines.get(row).typed(game).isPending())
                .findFirst()
                .orElse(own.get(0));
    }

    /** Scores a line that the lanes' game lacks. A blind or a vacancy continues, and a bowler who left is absent. */
    private Score notOnLanes(CardLine line, LaneGame lanes, Score before) {
        if (!lanes.over()) {
            return Score.PENDING;
        }
        if (places.isEmpty() || !(before.isInLineUp() || lanes.droppedOut().contains(line.bowler()))) {
            return Score.NONE;
        }
        if (before.isBlind()) {
            return before;
        }
        return line.bowler().isSomebody() ? Score.ABSENT : Score.VACANT;
    }
}
