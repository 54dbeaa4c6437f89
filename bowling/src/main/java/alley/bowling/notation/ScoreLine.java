package alley.bowling.notation;

import alley.bowling.Game;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One typed line: a game, perhaps with a date and a name before it and a total after it, or a name and a total alone. */
public final class ScoreLine {
    private final String date;
    private final String name;
    private final @Nullable Game game;
    private final int total;

    private ScoreLine(String date, String name, @Nullable Game game, int total) {
        this.date = date;
        this.name = name;
        this.game = game;
        this.total = total;
    }

    /** Reads a line. A total that it states must agree with its balls. */
    public static ScoreLine read(Rules rules, String line) {
        StatedTotal stated = StatedTotal.of(line);
        char[] text = line.toCharArray();
        int afterDate = LeadingDate.end(text, stated.start());
        LeadingName named = name(rules, text, afterDate, stated.start());
        // With neither a name after it nor a whole year in it, what looks like a date may be marks.
        if (afterDate > 0
                && !named.hasALetter()
                && !(named.name().isEmpty() && LeadingDate.hasAYear(text, afterDate))) {
            afterDate = 0;
            named = name(rules, text, 0, stated.start());
        }
        if (!named.marked() && !named.name().isEmpty() && !named.hasALetter()) {
            throw Refusal.of(Refusal.Code.UNKNOWN_MARK).with("frame", 1).with("mark", Letters.shortened(named.name()));
        }
        String date = afterDate == 0 ? "" : line.substring(0, afterDate).strip();
        char[] plain = Glyphs.plain(text, /* start= */ named.end(), /* end= */ stated.start());
        Words words = Words.of(plain);
        int alone = totalAlone(rules, named, words, stated.total());
        if (alone != StatedTotal.NONE) {
            if (alone > rules.perfectScore()) {
                throw Refusal.of(Refusal.Code.IMPOSSIBLE_TOTAL).with("stated", alone);
            }
            return new ScoreLine(date, named.name(), null, alone);
        }
        Game game = rules.hasLetterMarks()
                ? FivePin.readGame(rules, plain, stated.total())
                : game(rules, named, words, stated.total());
        return new ScoreLine(date, named.name(), game, game.total());
    }

    /** Five-pin's marks are letters, so there a name needs its colon. */
    private static LeadingName name(Rules rules, char[] text, int from, int to) {
        LeadingName named =
                rules.hasLetterMarks() ? LeadingName.marked(text, from, to) : LeadingName.of(text, from, to);
        return named != null ? named : new LeadingName("", from, false);
    }

    private static Game game(Rules rules, LeadingName named, Words words, int stated) {
        Readings readings = new Readings(rules, stated);
        if (!named.marked() && !named.name().isEmpty() && words.count() > 1 && words.isDash(0)) {
            // The dash may only part the name from the game.
            readings.add(words.withoutFirst());
        }
        return readings.add(words).game();
    }

    /** The total of a line that has no balls. */
    private static int totalAlone(Rules rules, LeadingName named, Words words, int stated) {
        if (words.count() == 0 && stated == StatedTotal.NONE) {
            throw Refusal.of(Refusal.Code.NO_BALLS);
        }
        if (words.count() == 0) {
            return stated;
        }
        if (stated != StatedTotal.NONE
                || words.count() > 1
                || rules.hasLetterMarks()
                || words.text()[words.start(0)] == '0') {
            return StatedTotal.NONE;
        }
        int number = words.number(0);
        // Without a name, two digits are a frame, and so are three where a frame has three balls.
        if (named.name().isEmpty()) {
            return rules.ballsPerFrame() == 2 && number >= 100 && number <= rules.perfectScore()
                    ? number
                    : StatedTotal.NONE;
        }
        if (number < 10 || number > 999) {
            return StatedTotal.NONE;
        }
        // "Kim 167" is a total. "Kim 81" may as well be a first frame.
        if (number < 100 && number / 10 + number % 10 <= rules.rackValue()) {
            Game frame = Game.start(rules).roll(Marks.readFrame(Game.start(rules), words.get(0)));
            throw Refusal.of(Refusal.Code.AMBIGUOUS)
                    .with("first", "= " + number)
                    .with("second", String.join("|", frame.frames().get(0).marks()));
        }
        return number;
    }

    /** The date as it was written, if the line has one before its name. */
    public Optional<String> date() {
        return date.isEmpty() ? Optional.empty() : Optional.of(date);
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
