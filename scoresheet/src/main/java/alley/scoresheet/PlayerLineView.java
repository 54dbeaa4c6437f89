package alley.scoresheet;

import static java.util.stream.Collectors.joining;

import alley.bowling.Bowler;
import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Rules;
import alley.bowling.series.Series;
import java.util.ArrayList;
import java.util.List;

/**
 * One player's line on the score sheet.
 *
 * @param colour the CSS class of the player's colour, which stays the same through a series
 * @param thrower the bowler who throws next, on a Baker line that is still being bowled
 * @param rotation the names of all the bowlers of a Baker line
 * @param about the small print beside the name, such as the team and the handicap
 * @param now the frame being bowled, or 0 if the player is not up
 * @param outlook the small print beside the total: the highest possible score and the series total
 */
public record PlayerLineView(
        int number,
        String name,
        String colour,
        String thrower,
        String rotation,
        List<String> about,
        int ballsPerFrame,
        List<FrameView> frames,
        int now,
        int total,
        List<String> outlook,
        boolean left,
        boolean winner) {

    static PlayerLineView of(Series series, int number, boolean winner, Translations words) {
        Player player = series.match().player(number);
        Game game = player.game();
        boolean bowling = !game.isComplete() && !player.hasLeft();
        List<String> outlook = new ArrayList<>();
        if (bowling) {
            outlook.add(words.text("board.max", game.max() + player.handicap()));
        }
        if (series.gameNumber() > 1) {
            outlook.add(words.text("board.series", series.total(number)));
        }
        return new PlayerLineView(
                number,
                player.name(),
                colour(series, number),
                player.isBaker() && bowling ? player.bowler().name() : "",
                player.isBaker() ? names(player.bowlers()) : "",
                about(player, series.match().rules(), words),
                game.rules().ballsPerFrame(),
                FrameView.of(game, words),
                series.match().up().orElse(-1) == number ? game.frameNumber() : 0,
                player.total(),
                outlook,
                player.hasLeft(),
                winner);
    }

    /** The CSS class that gives a player of the latest game their colour. */
    public static String colour(Series series, int player) {
        return "colour-" + series.seniority(player) % Match.MOST_PLAYERS;
    }

    private static List<String> about(Player player, Rules usual, Translations words) {
        List<String> about = new ArrayList<>();
        if (player.hasLeft()) {
            about.add(words.text("board.left"));
        } else if (!player.isBaker()) {
            player.team().ifPresent(about::add);
        }
        if (!player.replaced().isEmpty()) {
            about.add(words.text("board.for", names(player.replaced())));
        }
        if (player.game().rules() != usual) {
            about.add(words.rules(player.game().rules()));
        }
        if (player.countedHandicap() != 0) {
            about.add(words.handicap(player.countedHandicap()));
        }
        return about;
    }

    private static String names(List<Bowler> bowlers) {
        return bowlers.stream().map(Bowler::name).collect(joining(", "));
    }

    /** Returns the line's CSS classes. */
    public String style() {
        return "line " + colour + " balls-" + ballsPerFrame + (now > 0 ? " up" : "") + (left ? " left" : "")
                + (winner ? " winner" : "");
    }
}
