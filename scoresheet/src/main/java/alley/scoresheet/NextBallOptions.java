package alley.scoresheet;

import alley.bowling.Game;
import alley.bowling.Rules;
import alley.bowling.series.LegalKeys;

/**
 * What the keypad may offer for a game's next ball. The server or engine decides, so that no script holds a rule.
 *
 * @param legal the keys that may be pressed, separated by spaces
 * @param rack the numbers of the pins that may be standing, separated by spaces
 * @param byValue whether pins differ in value, as in five-pin, so that the ball must be entered on the pin deck
 */
public record NextBallOptions(String legal, String rack, boolean byValue) {
    public static NextBallOptions none(Rules rules) {
        return new NextBallOptions("", "", rules.hasPinValues());
    }

    public static NextBallOptions of(Game game) {
        String rack = game.rack().orElse(game.rules().pins()).toString().replace('-', ' ');
        return new NextBallOptions(
                String.join(" ", LegalKeys.of(game)), rack, game.rules().hasPinValues());
    }
}
