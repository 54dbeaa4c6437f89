package alley.bowling.notation;

import alley.bowling.Game;
import alley.bowling.Pins;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One typed line: a game, perhaps with a name before it and a total after it, or a name and a total alone. */
public final class ScoreLine {
    private static final Pattern TOTAL = Pattern.compile(
            "(?i)(?:(?:[=＝]|(?<=[\\s,])(?:total|총점|합계):?)[\\s,;]*+([0-9０-９]{1,9})|\\(([0-9]{2,3})\\))[\\s,;\"점]*+$");
    private static final Pattern NAMED =
            Pattern.compile("\\s*+(?:\"?([^:：]*?)\"?[:：]|\"((?:[^\"]|\"\"){1,200}+)\"(?=\\s*+[,;\\t]))");
    private static final Pattern WORD = Pattern.compile("[가-힣]++(?=X)|[^\\s\\p{Z},;|\\[，、]+");
    private static final Pattern HYPHENATED_NAME = Pattern.compile("[A-Z][a-z]++-[A-Za-z][a-z]++");
    private static final String AROUND_A_NAME = " \t\u00A0\u3000,;|[，、";
    // Marks alone, or a word that was meant as marks and has a slip in it. "Fox" and "Guest25" are neither.
    private static final Pattern MARKS = Pattern.compile(
            "[XFGfg]+|[XFG][XFGO]+|[-0-9/(][!-~]*|[!-~]{1,2}/|(?i)[XFGS]+[-0-9/{(][!-~]{0,2}|(?i)[XFGSOIL]*[-0-9/{(][-0-9/XFGSOIL{}()]*");

    private final String name;
    private final @Nullable Game game;
    private final int total;

    private ScoreLine(String name, @Nullable Game game, int total) {
        this.name = name;
        this.game = game;
        this.total = total;
    }

    /** Reads a line. A total that it states must agree with its balls. */
    public static ScoreLine read(Rules rules, String line) {
        Matcher total = TOTAL.matcher(line);
        OptionalInt stated = total.find()
                ? OptionalInt.of(Integer.parseInt(total.group(total.group(1) != null ? 1 : 2)))
                : OptionalInt.empty();
        String text = stated.isPresent() ? line.substring(0, total.start()) : line;

        Matcher named = NAMED.matcher(text);
        boolean marked = named.lookingAt() && (named.group(1) != null || startOfMarks(named.group(2)) > 0);
        int start = marked ? named.end() : startOfMarks(text);
        String name =
                marked ? named.group(named.group(1) != null ? 1 : 2).replace("\"\"", "\"") : text.substring(0, start);
        name = trimmed(name);
        if (!marked && !name.isEmpty() && name.codePoints().noneMatch(Character::isLetter)) {
            throw Refusal.of(Refusal.Code.UNKNOWN_MARK).with("frame", 1).with("mark", Mark.shortened(name));
        }

        List<String> words = Words.of(Glyphs.plain(text.substring(start)));
        if (words.isEmpty()) {
            return totalOnly(name, stated.orElseThrow(() -> Refusal.of(Refusal.Code.NO_BALLS)));
        }
        // Without a name, two digits are a frame, and so are three where a frame has three balls.
        String lone = !name.isEmpty() ? "[1-9][0-9]{1,2}" : rules.ballsPerFrame() == 2 ? "[12][0-9]{2}|300" : "";
        if (stated.isEmpty() && words.size() == 1 && words.get(0).matches(lone)) {
            return nameAndNumber(rules, name, words);
        }
        List<Reading> readings = new ArrayList<>(Marks.readings(rules, words, stated));
        if (!marked && !name.isEmpty() && words.size() > 1 && words.get(0).equals("-")) {
            // The dash may only part the name from the game.
            readings.addAll(0, Marks.readings(rules, words.subList(1, words.size()), stated));
        }
        Game game = Reading.choose(readings);
        return new ScoreLine(name, game, game.total());
    }

    private static String trimmed(String name) {
        int start = 0;
        int end = name.length();
        while (start < end && AROUND_A_NAME.indexOf(name.charAt(start)) >= 0) {
            start++;
        }
        while (start < end && AROUND_A_NAME.indexOf(name.charAt(end - 1)) >= 0) {
            end--;
        }
        return name.substring(start, end);
    }

    private static int startOfMarks(String text) {
        Matcher word = WORD.matcher(text);
        while (word.find()) {
            if (MARKS.matcher(Glyphs.plain(word.group()).strip()).matches()
                    && !HYPHENATED_NAME.matcher(word.group()).matches()) {
                return word.start();
            }
        }
        return text.length();
    }

    /** "Kim 167" is a total. "Kim 81" may as well be a first frame. */
    private static ScoreLine nameAndNumber(Rules rules, String name, List<String> words) {
        int number = Integer.parseInt(words.get(0));
        if (number < 100 && number / 10 + number % 10 <= Pins.ALL.count()) {
            Game frame = Game.start(rules).roll(Marks.readFrame(Game.start(rules), words.get(0)));
            throw Refusal.of(Refusal.Code.AMBIGUOUS)
                    .with("first", "= " + number)
                    .with("second", String.join("|", frame.frames().get(0).marks()));
        }
        return totalOnly(name, number);
    }

    private static ScoreLine totalOnly(String name, int total) {
        if (total > Game.start().max()) {
            throw Refusal.of(Refusal.Code.IMPOSSIBLE_TOTAL).with("stated", total);
        }
        return new ScoreLine(name, null, total);
    }

    /** The name, if the line has one. */
    public Optional<String> name() {
        return name.isEmpty() ? Optional.empty() : Optional.of(name);
    }

    /** The game, unless the line gives only a total. */
    public Optional<Game> game() {
        return Optional.ofNullable(game);
    }

    /** All that has been earned so far. */
    public int total() {
        return total;
    }
}
