package alley.pocket.book;

import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import alley.bowling.series.Change;
import alley.scoresheet.TappedFrame;
import alley.scoresheet.Words;
import alley.scoresheet.details.Detail;
import alley.scoresheet.details.Details;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a bowler can do to a game. Each gives lines as they should be, and changes nothing. */
public record Edits(Book book, Evening evening, Phone phone, Words words) {
    public List<Line> ball(Scorecard whole, String entry) {
        Scorecard sheet = byBalls(whole);
        Match match = sheet.match(words);
        return sheet.linesAfter(Change.Roll.of(match, null, entry).applyTo(match));
    }

    public List<Line> correction(Scorecard whole, Fields form) {
        Scorecard sheet = byBalls(whole);
        Match match = sheet.match(words);
        return sheet.linesAfter(TappedFrame.read(match, form.number("player"), form.number("frame"), form.text("value"))
                .correction()
                .applyTo(match));
    }

    /** Whether Undo has something to do with no change of this visit to take back. An earlier game that is over is left alone. */
    public boolean canStepBack(Scorecard sheet) {
        if (!sheet.isBegun()) {
            return !book.night(sheet.date()).isEmpty();
        }
        return sheet.byBalls().filter(Scorecard::isBegun).isPresent()
                && (!sheet.isComplete() || sheet.id().equals(evening.current().id()));
    }

    /** A game without its last ball. One that has none was begun by mistake, and goes. */
    public List<Line> stepBack(Scorecard whole) {
        if (!canStepBack(whole)) {
            throw Refusal.of(Refusal.Code.NOTHING_TO_UNDO);
        }
        Scorecard sheet = byBalls(whole);
        return whole.isBegun() ? sheet.linesAfter(sheet.match(words).undo()) : deletion(whole);
    }

    public static Scorecard byBalls(Scorecard sheet) {
        return sheet.byBalls().orElseThrow(() -> new Objection("pocket.is-totals"));
    }

    public List<Line> deletion(Scorecard sheet) {
        return sheet.lines().stream().map(Line::asDeleted).toList();
    }

    /** A total for each bowler. A line keeps its balls if they make that total. */
    public List<Line> totals(Scorecard sheet, Fields form) {
        List<Line> lines = new ArrayList<>();
        for (Line line : sheet.lines()) {
            String field = "total-" + line.uid();
            Rules rules = line.score().rules();
            if (form.text(field).isBlank()) {
                lines.add(line.score().isTotalAlone() ? line.with(Line.Score.of(Game.start(rules))) : line);
            } else {
                boolean same = line.score().complete() && line.score().total() == form.number(field);
                lines.add(same ? line : line.with(Line.Score.of(rules, form.number(field))));
            }
        }
        return lines;
    }

    /** The details and the day of one game, or of all its night's. Only what was changed spreads, and never the note. */
    public List<Line> details(Scorecard sheet, Fields form) {
        Details typed = form.details(phone);
        Details was = sheet.first().details();
        String date = form.date("date").isEmpty() ? sheet.date() : form.date("date");
        List<Scorecard> sheets = new ArrayList<>(form.text("whole-night").isEmpty() ? List.of() : sameNight(sheet));
        sheets.removeIf(other -> other.id().equals(sheet.id()));
        sheets.add(sheet);
        sheets.sort(Comparator.comparingInt(Scorecard::number));
        List<Line> lines = new ArrayList<>();
        int moved = 0;
        for (Scorecard each : sheets) {
            boolean isOwn = each.id().equals(sheet.id());
            int number = date.equals(each.date())
                    ? each.number()
                    : evening.redated(each, date, 0).number() + moved++;
            for (Line line : each.lines()) {
                Details details = Details.of(
                        detail -> typed.get(detail).equals(was.get(detail)) || (detail == Detail.NOTE && !isOwn)
                                ? line.details().get(detail)
                                : typed.get(detail));
                lines.add(line.with(details)
                        .on(
                                date,
                                new Line.Seat(
                                        each.id(),
                                        each.begun(),
                                        number,
                                        line.seat().order())));
            }
        }
        return lines;
    }

    /** The games of a sheet's night, with one that is about to begin. Games without a date are not of one night. */
    private List<Scorecard> sameNight(Scorecard sheet) {
        List<Scorecard> night = new ArrayList<>(sheet.date().isEmpty() ? List.of() : book.night(sheet.date()));
        book.latest()
                .filter(next -> !next.isBegun() && next.date().equals(sheet.date()))
                .ifPresent(night::add);
        return night;
    }

    /** The names and the rule set of a game, and perhaps one more bowler. */
    public List<Line> bowlers(Scorecard sheet, Fields form) {
        Map<String, Line> lines = new LinkedHashMap<>();
        List<Line> ruled = under(sheet, Rules.named(form.text("rules")));
        ruled.forEach(line -> lines.put(line.uid(), line));
        List<String> names = new ArrayList<>();
        for (Line line : ruled) {
            String name = known(form.name("name-" + line.uid(), phone), line.name());
            names.add(name);
            for (Line other : name.equals(line.name()) ? List.<Line>of() : sameBowler(sheet, line)) {
                if (!other.seat().sheet().equals(sheet.id())) {
                    refuseIfBeside(other, name);
                }
                lines.put(other.uid(), lines.getOrDefault(other.uid(), other).named(name));
            }
        }
        String newcomer = known(form.name("newcomer", phone), "");
        if (!newcomer.isEmpty()) {
            if (!takesNewcomers(sheet)) {
                throw Refusal.of(Refusal.Code.LINE_UP_SETTLED);
            }
            Line last = ruled.get(ruled.size() - 1);
            Line.Seat seat = new Line.Seat(
                    sheet.id(), sheet.begun(), sheet.number(), last.seat().order() + 1);
            String uid = phone.newId();
            lines.put(
                    uid,
                    new Line(
                            uid,
                            0,
                            0,
                            false,
                            seat,
                            newcomer,
                            sheet.date(),
                            last.details().with(Detail.NOTE, ""),
                            Line.Score.of(Game.start(last.score().rules()))));
            names.add(newcomer);
        }
        // The rules refuse a name twice, and too many bowlers.
        Match.start(names.stream().map(name -> Line.shown(name, words)).toArray(String[]::new));
        return new ArrayList<>(lines.values());
    }

    /** A friend's total can be added at any time, but no one joins a game that has been bowled to its end. */
    public static boolean takesNewcomers(Scorecard sheet) {
        return !sheet.isComplete() || !sheet.totals().isEmpty();
    }

    /** The owner's first name is for all their games. Another is mended for the night, or before a game is someone else. */
    private List<Line> sameBowler(Scorecard sheet, Line line) {
        List<Line> lines = new ArrayList<>();
        if (line.name().isEmpty()) {
            lines.addAll(book.of(""));
        } else if (line.score().isBegun()) {
            sameNight(sheet).forEach(other -> lines.addAll(other.lines()));
        }
        lines.removeIf(other -> !other.name().equals(line.name()));
        lines.add(line);
        return lines;
    }

    /** A name as the record spells it, unless it is that very spelling which is being mended. */
    private String known(String typed, String mended) {
        for (String name : book.names()) {
            if (name.equalsIgnoreCase(typed) && !name.equals(mended)) {
                return name;
            }
        }
        return typed;
    }

    private List<Line> under(Scorecard sheet, Rules rules) {
        if (rules == sheet.rules()) {
            return sheet.lines();
        }
        List<Line> lines = new ArrayList<>();
        for (Line line : sheet.lines()) {
            lines.add(line.with(
                    line.score().isTotalAlone()
                            ? Line.Score.of(rules, line.score().total())
                            : Line.Score.of(new Scorecard(List.of(line))
                                    .match(words)
                                    .ownRules(0, rules)
                                    .player(0)
                                    .game())));
        }
        return lines;
    }

    public List<Line> removal(Scorecard sheet, String uid) {
        if (sheet.lines().size() == 1) {
            throw new Objection("pocket.last-bowler");
        }
        return sheet.lines().stream()
                .map(line -> line.uid().equals(uid) ? line.asDeleted() : line)
                .toList();
    }

    private void refuseIfBeside(Line line, String name) {
        if (book.sheet(line.seat().sheet()).orElseThrow().lines().stream()
                .anyMatch(other -> other.name().equals(name))) {
            throw new Objection("pocket.bowled-together", Line.shown(line.name(), words), Line.shown(name, words));
        }
    }

    /** Another name on all of a bowler's games. */
    public List<Line> renaming(Fields form) {
        String old = form.text("bowler");
        String name = known(form.name("name", phone), old);
        if (name.isEmpty()) {
            throw new Objection("pocket.empty-name");
        }
        List<Line> lines = new ArrayList<>();
        for (Line line : book.of(old)) {
            if (!name.equals(old)) {
                refuseIfBeside(line, name);
                lines.add(line.named(name));
            }
        }
        return lines;
    }
}
