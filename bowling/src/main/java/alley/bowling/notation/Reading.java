package alley.bowling.notation;

import static java.util.Objects.requireNonNull;

import alley.bowling.Game;
import alley.bowling.Pins;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One way to read the words of a game, followed until they end or a ball is refused. */
final class Reading {
    /** How the words are taken. */
    enum Style {
        /** Each is the count of one ball. */
        COUNTS,
        /** Marks, where a dash is always one ball. */
        MARKS,
        /** Marks, where a dash by itself is a frame of zeros, as on a printed board. */
        DASH_FRAMES
    }

    private final Style style;
    private final boolean tens;
    private Game game;
    private int wordsRead;
    private @Nullable Refusal refusal;

    Reading(Rules rules, List<String> words, OptionalInt stated, Style style, boolean tens) {
        this.style = style;
        this.tens = tens;
        this.game = Game.start(rules);
        try {
            for (; wordsRead < words.size(); wordsRead++) {
                String word = words.get(wordsRead);
                boolean last = wordsRead == words.size() - 1;
                if (last && stated.isEmpty() && isBareTotal(word)) {
                    check(Integer.parseInt(word));
                } else {
                    read(word, last, words.size() == 1);
                }
            }
            stated.ifPresent(this::check);
        } catch (Refusal refused) {
            refusal = refused.facts().containsKey("frame") || refused.code() == Refusal.Code.WRONG_TOTAL
                    ? refused
                    : refused.with("frame", game.frameNumber());
        }
    }

    /** After the last ball, a number that could be a count is a ball too many, unless it is the right total. */
    private boolean isBareTotal(String word) {
        return game.isComplete()
                && Words.isNumber(word)
                && (Integer.parseInt(word) > Pins.ALL.count() || Integer.parseInt(word) == game.total());
    }

    private void check(int stated) {
        // Beside an unfinished game, people also write the last running total.
        OptionalInt shown = game.frames().stream()
                .flatMapToInt(frame -> frame.total().stream())
                .max();
        if (stated != game.total() && !shown.equals(OptionalInt.of(stated))) {
            throw Refusal.of(Refusal.Code.WRONG_TOTAL).with("stated", stated).with("total", game.total());
        }
    }

    private void read(String word, boolean last, boolean alone) {
        if (style == Style.COUNTS) {
            game = game.roll(Integer.parseInt(word));
            return;
        }
        List<Mark> marks = Mark.allIn(word, tens);
        if (style == Style.DASH_FRAMES && word.equals("-") && game.ballNumber() == 1) {
            marks = Collections.nCopies(game.rules().ballsPerFrame(), Mark.count(0));
        }
        // A word that straddles two frames means a ball was left out, which would shift every later frame.
        boolean whole = marks.size() > 1 || style == Style.DASH_FRAMES;
        if (whole && isMidFrame()) {
            throw Mark.refusal(Refusal.Code.FRAME_UNFINISHED, game);
        }
        int frame = game.frameNumber();
        for (Mark mark : marks) {
            game = game.roll(mark.at(game));
        }
        if (whole && isMidFrame() && !alone && !(last && game.frameNumber() == frame)) {
            throw Refusal.of(game.frameNumber() == frame ? Refusal.Code.FRAME_UNFINISHED : Refusal.Code.FRAME_TOO_LONG)
                    .with("frame", Math.max(frame, game.frameNumber() - 1));
        }
    }

    private boolean isMidFrame() {
        return game.ballNumber() > 1 && game.frameNumber() < Game.FRAMES;
    }

    /** The only legal reading, or else the only one that finishes the game. */
    static Game choose(List<Reading> readings) {
        List<Game> legal = readings.stream()
                .filter(reading -> reading.refusal == null)
                .map(reading -> reading.game)
                .distinct()
                .toList();
        if (legal.isEmpty()) {
            throw requireNonNull(
                    Collections.max(readings, Comparator.comparingInt(reading -> reading.wordsRead)).refusal);
        }
        List<Game> finished = legal.stream().filter(Game::isComplete).toList();
        List<Game> best = finished.isEmpty() ? legal : finished;
        if (best.size() > 1) {
            throw Refusal.of(Refusal.Code.AMBIGUOUS)
                    .with("first", Marks.write(best.get(0)))
                    .with("second", Marks.write(best.get(1)));
        }
        return best.get(0);
    }
}
