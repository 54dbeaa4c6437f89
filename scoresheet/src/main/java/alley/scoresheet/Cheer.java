package alley.scoresheet;

import alley.bowling.Ball;
import alley.bowling.Bowler;
import alley.bowling.Callout;
import alley.bowling.Game;
import alley.bowling.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The celebration that the scoreboard shows after a strike, a spare or another notable ball.
 *
 * @param kind {@code strike}, {@code spare}, {@code split}, {@code streak} or {@code perfect}
 * @param marks the marks to show, such as an X for each strike of a streak
 * @param detail the bowler's name, followed by any callouts that are not in the title
 */
public record Cheer(String kind, String title, List<String> marks, String detail) {
    /** Returns the cheer for a player's latest ball, if that ball earned a cheer. */
    public static Optional<Cheer> of(Player line, Translations words) {
        Game game = line.game();
        List<Ball> balls = game.balls();
        List<String> marks =
                game.frames().stream().flatMap(frame -> frame.marks().stream()).toList();
        int strikes = 0;
        while (strikes < marks.size() && marks.get(marks.size() - 1 - strikes).equals("X")) {
            strikes++;
        }
        boolean spare = marks.get(marks.size() - 1).equals("/");
        boolean splitMade = spare && balls.get(balls.size() - 2).isSplit();

        List<String> said = new ArrayList<>();
        if (splitMade) {
            said.add(words.text("board.split-made"));
        }
        game.latestCallouts().forEach(callout -> said.add(words.callout(callout)));
        if (said.isEmpty() && (spare || strikes > 0)) {
            said.add(words.mark(spare ? "/" : "X"));
        }
        if (said.isEmpty()) {
            return Optional.empty();
        }
        String title = said.get(0);
        said.set(0, balls.get(balls.size() - 1).bowler().map(Bowler::name).orElse(line.name()));
        List<String> shown = spare ? List.of("/") : Collections.nCopies(strikes, "X");
        return Optional.of(new Cheer(kind(game, strikes, splitMade), title, shown, String.join(" · ", said)));
    }

    private static String kind(Game game, int strikes, boolean splitMade) {
        if (game.latestCallouts().contains(Callout.PERFECT_GAME)) {
            return "perfect";
        }
        if (strikes > 0) {
            return strikes > 1 ? "streak" : "strike";
        }
        return splitMade ? "split" : "spare";
    }
}
