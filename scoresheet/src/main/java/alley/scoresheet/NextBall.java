package alley.scoresheet;

import static java.util.stream.Collectors.joining;

import alley.bowling.Game;
import alley.bowling.Pins;
import alley.bowling.series.LegalKeys;

/**
 * What the keypad may offer for a game's next ball, as words with spaces between. It is the library's answer, so no
 * script holds a rule.
 *
 * @param rack the pins that may be standing
 */
public record NextBall(String legal, String rack) {
    public static final NextBall NONE = new NextBall("", "");

    public static NextBall of(Game game) {
        return new NextBall(
                String.join(" ", LegalKeys.of(game)),
                game.rack().orElse(Pins.ALL).numbers().stream()
                        .map(String::valueOf)
                        .collect(joining(" ")));
    }
}
