package alley.app.demo;

import alley.app.Alley;
import alley.app.lanes.LaneAssignments;
import alley.app.lanes.Lanes;
import alley.app.lanes.Scoreboard;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Rules;
import alley.bowling.series.MatchChange;
import java.util.List;
import java.util.Random;

/** A demo lane on which sample bowlers bowl by themselves, until a visitor takes the lane. */
final class SampleLane {
    private static final int GAMES_A_NIGHT = 3;
    private static final int TURNS_OF_REST = 6;

    private final String name;
    private final List<Player> lineUp;
    private final int average;
    private String seriesId = "";
    private int rested = TURNS_OF_REST;

    SampleLane(String name, int average, Player... lineUp) {
        this.name = name;
        this.average = average;
        this.lineUp = List.of(lineUp);
    }

    /** Bowls one whole game, and then frees the lane. */
    void bowlAGame(Alley alley, Random random) {
        Scoreboard board = alley.lanes().start(Rules.TENPIN, lineUp, name, null);
        while (!board.match().isComplete()) {
            board = bowl(alley, board, random);
        }
        alley.assignments().end(board.stored().seriesId());
    }

    /** Throws one ball. After a finished game or on a free lane, rests a few turns and then starts a new game. */
    void takeATurn(Alley alley, Random random) {
        Scoreboard board = alley.assignments().on(name).orElse(null);
        if (board != null && !board.stored().seriesId().equals(seriesId)) {
            return;
        }
        if (board != null && !board.match().isComplete()) {
            bowl(alley, board, random);
            return;
        }
        if (rested++ < TURNS_OF_REST) {
            return;
        }
        rested = 0;
        if (board == null) {
            Match match = Match.start(Rules.TENPIN, lineUp);
            Scoreboard started = alley.lanes().start(match, name, null, LaneAssignments.IfLaneBusy.NEVER);
            seriesId = started.stored().seriesId();
        } else if (board.stored().number() < GAMES_A_NIGHT) {
            alley.lanes().next(board.id(), Match::lineUp);
        } else {
            alley.assignments().end(seriesId);
        }
    }

    private Scoreboard bowl(Alley alley, Scoreboard board, Random random) {
        return alley.lanes().change(board.id(), Lanes.WriteGuard.NONE, match -> {
            int up = MatchChange.up(match);
            Player line = match.player(up);
            return new MatchChange.Roll(
                    up, new SampleBowler(line.name(), average - 12 * up).nextBall(line.game(), random));
        });
    }
}
