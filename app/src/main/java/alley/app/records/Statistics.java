package alley.app.records;

import alley.app.games.StoredGame;
import alley.bowling.Bowler;
import alley.bowling.Game;
import alley.bowling.Rules;
import alley.bowling.stats.BallTally;
import alley.bowling.stats.ScoreTally;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The figures of one bowler, or of every finished line, under one rule set. */
public final class Statistics {
    private final @Nullable Bowler bowler;
    private final Rules rules;
    private final ScoreTally scores = new ScoreTally();
    private final BallTally balls;

    Statistics(@Nullable Bowler bowler, Rules rules) {
        this.bowler = bowler;
        this.rules = rules;
        this.balls = new BallTally(ball -> bowler == null
                || ball.bowler()
                        .map(thrower -> thrower.name().equals(bowler.name()))
                        .orElse(true));
    }

    /** Returns which game of its night it was, or 0. A shared game is in no one bowler's average. */
    int add(StoredGame stored) {
        Game game = stored.game().orElse(null);
        if (game != null) {
            balls.add(game);
        }
        return bowler != null && stored.isShared()
                ? 0
                : scores.add(
                        stored.name(),
                        new ScoreTally.Score(stored.id(), stored.date(), stored.total()),
                        stored.occasion().number(),
                        game);
    }

    public Optional<Bowler> bowler() {
        return Optional.ofNullable(bowler);
    }

    public Rules rules() {
        return rules;
    }

    public ScoreTally scores() {
        return scores;
    }

    public BallTally balls() {
        return balls;
    }
}
