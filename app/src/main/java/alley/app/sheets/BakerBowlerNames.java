package alley.app.sheets;

import static java.util.stream.Collectors.joining;

import alley.app.text.Names;
import alley.bowling.Ball;
import alley.bowling.Bowler;
import alley.bowling.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads and writes who threw each ball of a shared game, such as a Baker game. Bars separate the names. */
public final class BakerBowlerNames {
    private static final Pattern NAME = Pattern.compile("(?:[^|\\\\]|\\\\.)++");

    private BakerBowlerNames() {}

    public static String write(List<String> names) {
        return names.stream()
                .map(name -> name.replace("\\", "\\\\").replace("|", "\\|"))
                .collect(joining(" | "));
    }

    public static List<String> read(String cell) {
        return NAME.matcher(cell)
                .results()
                .map(name -> name.group().replaceAll("\\\\(.)", "$1").strip())
                .toList();
    }

    /** Returns the game with each ball credited to the name at the same index. */
    public static Game credit(Game game, List<String> names) {
        List<Ball> credited = new ArrayList<>();
        for (Ball ball : game.balls()) {
            credited.add(ball.by(Bowler.named(names.get(credited.size()))));
        }
        return Game.start(game.rules()).roll(credited);
    }

    /** Returns the name of each ball's bowler, or an empty list if any ball has no bowler. */
    public static List<String> of(Game game) {
        List<String> names = new ArrayList<>();
        for (Ball ball : game.balls()) {
            if (ball.bowler().isEmpty()) {
                return List.of();
            }
            names.add(ball.bowler().get().name());
        }
        return names;
    }

    public static boolean areSeveral(List<String> names) {
        return names.size() > 1
                && names.stream().distinct().map(Names::key).distinct().count() > 1;
    }
}
