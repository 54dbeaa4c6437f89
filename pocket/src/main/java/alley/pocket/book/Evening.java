package alley.pocket.book;

import alley.bowling.Game;
import alley.scoresheet.details.Detail;
import alley.scoresheet.details.Details;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Decides which game the pocket opens on, and what the next one is like. */
public final class Evening {
    private static final double HOUR = 3_600_000;
    /** A game that begins within this time of the last is of the same night, even past midnight. */
    private static final double SAME_NIGHT = 6 * HOUR;

    /** Games of an earlier day are typed in one after another, and what comes after a pause is of today. */
    private static final double SAME_SITTING = HOUR / 4;

    private final Book book;
    private final Phone phone;
    // The id of the next game, which is on the screen before anything of it is stored.
    private String nextId;

    public Evening(Book book, Phone phone) {
        this.book = book;
        this.phone = phone;
        this.nextId = phone.newId();
    }

    /** Tonight's latest game, or else a new one. */
    public Scorecard current() {
        Scorecard latest = book.latest().orElse(null);
        if (latest == null || (latest.isBegun() && !isTonights(latest))) {
            return next();
        }
        return isTonights(latest) ? latest : redated(latest, phone.today(), startTime());
    }

    /** The game with this id, which may be the current one before it is stored. */
    public Optional<Scorecard> sheet(String id) {
        Scorecard current = current();
        return current.id().equals(id) ? Optional.of(current) : book.sheet(id);
    }

    private boolean isTonights(Scorecard sheet) {
        return Math.abs(phone.now() - sheet.begun()) < (isOfAnotherDay(sheet) ? SAME_SITTING : SAME_NIGHT);
    }

    /** Whether a game's date is not that of the night on which it was entered. */
    public boolean isOfAnotherDay(Scorecard sheet) {
        return !sheet.date().equals(phone.dateAt(sheet.begun()))
                && !sheet.date().equals(phone.dateAt(sheet.begun() - SAME_NIGHT));
    }

    /** A new game with the bowlers, the rules and the details of the last. */
    public Scorecard next() {
        if (book.line(nextId + "-1") != null) {
            nextId = phone.newId();
        }
        Scorecard last = book.latest().orElse(null);
        List<Line> lines = new ArrayList<>();
        for (Line before : last == null ? List.of(owner()) : last.lines()) {
            int order = lines.size() + 1;
            lines.add(new Line(
                    nextId + "-" + order,
                    0,
                    0,
                    false,
                    new Line.Seat(nextId, 0, 0, order),
                    before.name(),
                    "",
                    before.details().with(Detail.NOTE, ""),
                    Line.Score.of(Game.start(before.score().rules()))));
        }
        return redated(
                new Scorecard(lines), last != null && isTonights(last) ? last.date() : phone.today(), startTime());
    }

    /** On a phone that has only opened a file, that is whoever bowled its last game. */
    private Line owner() {
        return book.newest()
                .orElse(new Line(
                        "",
                        0,
                        0,
                        false,
                        new Line.Seat("", 0, 0, 0),
                        "",
                        "",
                        Details.NONE,
                        Line.Score.of(Game.start())));
    }

    /** After every other game, even if the clock has been set back. */
    private double startTime() {
        return Math.max(phone.now(), book.latest().map(last -> last.begun() + 1).orElse(0.0));
    }

    /** The game as the last of a night. */
    public Scorecard redated(Scorecard sheet, String date, double begun) {
        int number = 1;
        for (Scorecard other : book.night(date)) {
            number = other.id().equals(sheet.id()) ? number : Math.max(number, other.number() + 1);
        }
        List<Line> lines = new ArrayList<>();
        for (Line line : sheet.lines()) {
            lines.add(line.on(
                    date, new Line.Seat(sheet.id(), begun, number, line.seat().order())));
        }
        return new Scorecard(lines);
    }
}
