package alley.bowling.notation;

import alley.bowling.Game;
import alley.bowling.Rules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tries each {@link GameInterpretation} that a typed game could have, and picks the right one. Most games have only one. */
final class GameInterpreter {
    private static final int FEWEST_DASHED = 3;
    private static final int MOST_DASHED = 31;

    private final Rules rules;
    private final int stated;
    private final List<GameInterpretation> readings = new ArrayList<>(1);
    private final List<GameTokens> counts = new ArrayList<>(0);

    GameInterpreter(Rules rules, int stated) {
        this.rules = rules;
        this.stated = stated;
    }

    GameInterpreter add(GameTokens words) {
        if (areCounts(words)) {
            addCounts(words);
            return this;
        }
        GameTokens dashed = words.count() == 1 ? dashedCounts(words.get(0)) : null;
        if (dashed != null) {
            addCounts(dashed);
            for (int word = 0; word < dashed.count(); word++) {
                if (dashed.number(word) == 0) {
                    return this;
                }
            }
        }
        readings.add(new GameInterpretation(rules, words, stated, GameInterpretation.NotationStyle.MARKS));
        if (mayHaveOneZero(words.text())) {
            readings.add(new GameInterpretation(rules, words, stated, GameInterpretation.NotationStyle.ONE_ZERO));
        }
        for (int word = 0; word < words.count(); word++) {
            if (words.isDash(word)) {
                readings.add(
                        new GameInterpretation(rules, words, stated, GameInterpretation.NotationStyle.DASH_FRAMES));
                break;
            }
        }
        return this;
    }

    private void addCounts(GameTokens words) {
        counts.add(words);
        readings.add(new GameInterpretation(rules, words, stated, GameInterpretation.NotationStyle.COUNTS));
    }

    /** Returns the game. Zeros after strikes are read as padding only if no other reading finishes the game. */
    Game game() {
        for (GameInterpretation reading : readings) {
            if (reading.finishes()) {
                return GameInterpretation.choose(readings);
            }
        }
        for (GameTokens words : rules.ballsPerFrame() == 2 ? counts : List.<GameTokens>of()) {
            GameInterpretation padded =
                    new GameInterpretation(rules, words, stated, GameInterpretation.NotationStyle.PADDED_COUNTS);
            if (padded.finishes()) {
                return padded.game();
            }
        }
        return GameInterpretation.choose(readings);
    }

    /** Returns whether the words are pin counts. A few numbers over 10 are allowed, as typos or a final total. */
    private boolean areCounts(GameTokens words) {
        int big = 0;
        int digits = 0;
        for (int word = 0; word < words.count(); word++) {
            int number = words.number(word);
            if (number == GameTokens.NOT_A_NUMBER) {
                return false;
            }
            big += number > rules.rackValue() ? 1 : 0;
            digits += words.length(word) == 1 ? 1 : 0;
        }
        boolean endsInTotal =
                big == 1 && words.count() > Game.FRAMES && words.number(words.count() - 1) > rules.rackValue();
        return big == 0 || digits > big || endsInTotal;
    }

    /** Splits a word such as {@code 10-7-3} into pin counts, or returns null if the word has another form. */
    private static @Nullable GameTokens dashedCounts(String word) {
        if (word.startsWith("-") || word.endsWith("-") || word.contains("--") || word.indexOf('|') >= 0) {
            return null;
        }
        GameTokens parts = GameTokens.of(word.replace('-', ' ').toCharArray());
        for (int part = 0; part < parts.count(); part++) {
            if (parts.number(part) == GameTokens.NOT_A_NUMBER
                    || (parts.length(part) > 1 && !parts.get(part).equals("10"))) {
                return null;
            }
        }
        return parts.count() >= FEWEST_DASHED && parts.count() <= MOST_DASHED ? parts : null;
    }

    /** Returns whether 10 could mean 1 and 0. Someone who types a dash for a miss would have typed {@code 1-}. */
    private static boolean mayHaveOneZero(char[] text) {
        boolean hasTen = false;
        int leaveEnd = 0;
        for (int at = 0; at < text.length; at++) {
            if (text[at] == '{') {
                leaveEnd = MarkScanner.afterLeave(text, at, text.length);
            } else if (text[at] == '-' && at >= leaveEnd) {
                return false;
            }
            hasTen |= text[at] == '0' && at > 0 && text[at - 1] == '1';
        }
        return hasTen;
    }
}
