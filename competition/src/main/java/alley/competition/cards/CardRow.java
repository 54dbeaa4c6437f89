package alley.competition.cards;

import alley.competition.roster.BowlerId;
import java.util.List;

/** A line of a card, with a cell for each game. */
public record CardRow(CardLine line, List<Cell> cells) {
    public CardRow {
        cells = List.copyOf(cells);
    }

    public BowlerId bowler() {
        return line.bowler();
    }

    /** Returns the score that counts in a game. Games are counted from 0. */
    public Score score(int game) {
        return cells.get(game).counted();
    }

    public List<Score> scores() {
        return cells.stream().map(Cell::counted).toList();
    }

    /** Returns the pins of the games that count toward the bowler's average. */
    public List<Integer> bowled() {
        return scores().stream().filter(Score::isBowled).map(Score::pins).toList();
    }
}
