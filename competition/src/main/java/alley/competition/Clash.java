package alley.competition;

import alley.competition.cards.Row;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * A place where one bowler would be two people. A merge of two bowlers can bring that about, and so can an undo after it.
 *
 * @param pot the name of the side game, or empty
 * @param game from 1, or 0 if it is about no one game
 */
public record Clash(Type type, BowlerId bowler, int week, String pot, int game) {
    public enum Type {
        /** Twice in one bracket, or drawn with two partners. */
        DRAW,
        /** Twice among the seeds of a final. */
        SEEDS,
        /** Two scores in one game, of which one would be lost or both would count. */
        SCORES
    }

    /** The clashes in draws and seeds that a change brings in. */
    public static List<Clash> inDraws(Competition before, Competition after) {
        List<Clash> clashes = inDraws(after);
        if (!clashes.isEmpty()) {
            clashes.removeAll(inDraws(before));
        }
        return clashes;
    }

    private static List<Clash> inDraws(Competition competition) {
        List<Clash> clashes = new ArrayList<>();
        competition
                .entries()
                .all()
                .forEach((key, entered) -> entered.drawnTwice()
                        .forEach(bowler -> clashes.add(new Clash(Type.DRAW, bowler, key.week(), key.name(), 0))));
        competition.sittings().forEach((week, sitting) -> {
            Set<BowlerId> seen = new HashSet<>();
            for (BowlerId bowler : sitting.plan().seeded()) {
                if (!seen.add(bowler)) {
                    clashes.add(new Clash(Type.SEEDS, bowler, week, "", 0));
                }
            }
        });
        return clashes;
    }

    /** The games in which both of two merged bowlers had a score. One score that was entered under both names is no clash. */
    public static List<Clash> inScores(Season before, Season after, BowlerId gone, BowlerId kept) {
        List<Clash> clashes = new ArrayList<>();
        for (int week : new TreeSet<>(before.competition().weeks().keySet())) {
            for (int game = 0; game < before.competition().cardRules(week).games(); game++) {
                List<Score> both = scores(before.counted(week), gone, game);
                List<Score> ofKept = scores(before.counted(week), kept, game);
                if (both.isEmpty() || ofKept.isEmpty()) {
                    continue;
                }
                both.addAll(ofKept);
                boolean losesOne = !scores(after.counted(week), kept, game).containsAll(both);
                if (losesOne || countsTwiceOnACard(after.counted(week), kept, game)) {
                    clashes.add(new Clash(Type.SCORES, kept, week, "", game + 1));
                }
            }
        }
        return clashes;
    }

    private static boolean countsTwiceOnACard(List<Scorecard> cards, BowlerId bowler, int game) {
        return cards.stream()
                .anyMatch(card -> scores(List.of(card), bowler, game).size() > 1);
    }

    private static List<Score> scores(List<Scorecard> cards, BowlerId bowler, int game) {
        List<Score> scores = new ArrayList<>();
        for (Scorecard card : cards) {
            for (Row row : card.rows()) {
                if (row.bowler().equals(bowler) && row.score(game).isPresent()) {
                    scores.add(row.score(game));
                }
            }
        }
        return scores;
    }
}
