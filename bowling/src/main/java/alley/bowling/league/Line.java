package alley.bowling.league;

import java.util.List;
import java.util.stream.IntStream;

/** One row of a team's night. The bowler is empty for a vacancy. */
public record Line(String bowler, List<Score> scores) {
    public Line {
        scores = List.copyOf(scores);
    }

    /** The score of a game, counted from 0. */
    public Score score(int game) {
        return game < scores.size() ? scores.get(game) : Score.NONE;
    }

    public Line with(int game, Score score) {
        return new Line(
                bowler,
                IntStream.range(0, Math.max(game + 1, scores.size()))
                        .mapToObj(each -> each == game ? score : score(each))
                        .toList());
    }

    /** The games that count toward the bowler's average. */
    public List<Integer> bowled() {
        return scores.stream()
                .filter(score -> score.kind() == Score.Kind.BOWLED)
                .map(Score::pins)
                .toList();
    }
}
