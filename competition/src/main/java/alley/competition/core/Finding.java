package alley.competition.core;

import alley.competition.cards.Card;
import alley.competition.cards.CardRow;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Something about a card that the host should know.
 *
 * @param bowler whom it is about, if anyone
 * @param game from 1, or 0 if it is about no one game
 */
public record Finding(FindingType kind, int session, int card, BowlerId bowler, int game) {
    public enum FindingType {
        // Faults. A change may not bring one in, but what the lanes or a merge brought in blocks nothing.
        NOT_MUTUAL,
        SCORE_NEEDS_NAME,
        TWICE,
        TOO_MANY_GAMES,
        TOO_MANY_BOWLERS,
        // What may be right, and is worth a look.
        PENDING,
        FORFEITED,
        SHORT_LINE_UP,
        NO_SCORE,
        SAT_OUT,
        NOT_ON_ROSTER,
        ABSENT_WITHOUT_AVERAGE,
        LANES_DIFFER,
        WAITING
    }

    public static Finding of(FindingType kind, Card card, BowlerId bowler, int game) {
        return new Finding(kind, card.session(), card.id(), bowler, game);
    }

    /** The faults that a row can have in any format. */
    public static List<Finding> inRows(Scorecard card) {
        List<Finding> faults = new ArrayList<>();
        for (CardRow row : card.rows()) {
            if (!row.bowler().isSomebody() && !row.bowled().isEmpty()) {
                faults.add(of(FindingType.SCORE_NEEDS_NAME, card.card(), BowlerId.NOBODY, 0));
            }
            if (row.line().typed().stream().skip(card.games()).anyMatch(Score::isPresent)) {
                faults.add(of(FindingType.TOO_MANY_GAMES, card.card(), row.bowler(), 0));
            }
        }
        return faults;
    }

    /** The faults of cards on which everyone bowls for themselves. */
    public static List<Finding> inOwnGames(List<Scorecard> cards) {
        List<Finding> faults = new ArrayList<>();
        cards.forEach(card -> faults.addAll(inRows(card)));
        faults.addAll(twiceIn(cards));
        return faults;
    }

    /** Those whom these cards have twice in one game. */
    public static List<Finding> twiceIn(List<Scorecard> cards) {
        record Turn(BowlerId bowler, int game) {}
        Set<Turn> seen = new HashSet<>();
        Map<BowlerId, Finding> twice = new LinkedHashMap<>();
        for (Scorecard card : cards) {
            for (CardRow row : card.rows()) {
                for (int game = 0; game < card.games() && row.bowler().isSomebody(); game++) {
                    if (!row.cells().get(game).given().equals(Score.NONE) && !seen.add(new Turn(row.bowler(), game))) {
                        twice.putIfAbsent(row.bowler(), of(FindingType.TWICE, card.card(), row.bowler(), 0));
                    }
                }
            }
        }
        return List.copyOf(twice.values());
    }
}
