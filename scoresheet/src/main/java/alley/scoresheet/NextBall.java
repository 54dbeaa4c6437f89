package alley.scoresheet;

import alley.bowling.Game;
import alley.bowling.Rules;
import alley.bowling.series.LegalKeys;

/**
 * What the keypad may offer for a game's next ball, as words with spaces between. It is the library's answer, so no
 * script holds a rule.
 *
 * @param rack the pins that may be standing
 * @param byValue whether pins differ in worth, so that the ball is entered on the pin deck
 */
public record NextBall(String legal, String rack, boolean byValue) {
    public static NextBall none(Rules rules) {
        return new NextBall("", "", rules.hasPinValues());
    }

    public static NextBall of(Game game) {
        return new NextBall(
                String.join(" ", LegalKeys.of(game)),
                game.rack().orElse(game.rules().pins()).toString().replace('-', ' '),
                game.rules().hasPinValues());
    }
}
