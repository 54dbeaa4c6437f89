package alley.scoresheet;

import static java.util.stream.Collectors.joining;

import alley.bowling.Bowler;
import alley.bowling.Game;
import alley.bowling.Player;
import alley.bowling.series.Series;
import java.util.ArrayList;
import java.util.List;

/**
 * One line of the sheet.
 *
 * @param about the small print by the name
 * @param now the frame being bowled, or 0 if the line is not up
 * @param outlook the small print by the total
 */
public record LineView(
        int number,
        String name,
        List<String> about,
        List<FrameView> frames,
        int now,
        int total,
        List<String> outlook,
        boolean left,
        boolean winner) {
    private static final int LONG_NAME = 13;
    private static final char FIRST_WIDE_LETTER = 0x1100;

    static LineView of(Series series, int number, boolean winner, Words words) {
        Player player = series.match().player(number);
        Game game = player.game();
        List<String> outlook = new ArrayList<>();
        if (!game.isComplete() && !player.hasLeft()) {
            outlook.add(words.text("board.max", game.max() + player.handicap()));
        }
        if (series.gameNumber() > 1) {
            outlook.add(words.text("board.series", series.total(number)));
        }
        int now = series.match().up().orElse(-1) == number ? game.frameNumber() : 0;
        return new LineView(
                number,
                player.name(),
                about(player, words),
                FrameView.of(game, words),
                now,
                player.total(),
                outlook,
                player.hasLeft(),
                winner);
    }

    private static List<String> about(Player player, Words words) {
        List<String> about = new ArrayList<>();
        if (player.hasLeft()) {
            about.add(words.text("board.left"));
        } else if (player.isBaker()) {
            about.add(player.bowler().name());
        } else {
            player.team().ifPresent(about::add);
        }
        if (!player.replaced().isEmpty()) {
            about.add(words.text(
                    "board.for", player.replaced().stream().map(Bowler::name).collect(joining(", "))));
        }
        if (player.countedHandicap() != 0) {
            about.add(words.handicap(player.countedHandicap()));
        }
        return about;
    }

    /** Its CSS classes. */
    public String style() {
        return "line" + (now > 0 ? " up" : "") + (left ? " left" : "") + (winner ? " winner" : "");
    }

    /** Whether the name needs smaller type. Hangul is twice as wide as Latin letters. */
    public boolean hasLongName() {
        return name.chars().map(letter -> letter < FIRST_WIDE_LETTER ? 1 : 2).sum() > LONG_NAME;
    }
}
