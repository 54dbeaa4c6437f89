package alley.pocket.book;

import alley.bowling.Refusal;
import alley.bowling.Rules;
import alley.bowling.notation.Marks;
import alley.scoresheet.Words;
import alley.scoresheet.codec.Export;
import alley.scoresheet.codec.JsonText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Exports and imports the phone's games as Alley's JSON export file, and reminds the bowler to make a backup. */
public record Copies(Book book, Phone phone, Words words) {
    public static final int MOST_GAMES = 50_000;
    private static final String BY_CONTENT = "file-";
    private static final int GAMES_BEFORE_REMINDING = 30;
    private static final double TIME_BEFORE_REMINDING = 14 * 24 * 3_600_000.0;

    /**
     * What importing a file would change.
     *
     * @param shared how many games were skipped because several bowlers threw them, which the pocket cannot store
     * @param differing how many known games have a different score on the phone, where the phone's score is kept
     */
    public record Opened(List<Line> lines, int added, int replaced, int known, int shared, int differing) {}

    public String write() {
        StringBuilder json = new StringBuilder("[");
        for (Line line : book.record()) {
            Export.Row row = new Export.Row(
                    line.name(),
                    line.date().isEmpty() ? null : line.date(),
                    line.seat().number(),
                    line.score().rules(),
                    line.score().game(),
                    line.score().total(),
                    "",
                    line.details(),
                    line.uid(),
                    line.revision());
            JsonText.write(json.append(json.length() == 1 ? "\n" : ",\n"), Export.FIELDS, row.cells());
        }
        return json.append("\n]\n").toString();
    }

    /** Prepares an import. Of two games with one uid, the higher revision wins. One bad game rejects the whole file. */
    public Opened open(List<Fields> rows) {
        List<Line> read = read(rows);
        Twins twins = new Twins(book, read);
        Map<String, Line> newer = new LinkedHashMap<>();
        List<Line> superseded = new ArrayList<>();
        int differing = 0;
        for (Line line : read) {
            Line old = newer.containsKey(line.uid()) ? newer.get(line.uid()) : book.line(line.uid());
            Line twin = old == null ? twins.take(line) : null;
            if (twin != null && twin.uid().startsWith(BY_CONTENT) && !line.uid().startsWith(BY_CONTENT)) {
                // The phone's copy had a made-up uid, so replace it with the uid that the file gives the game.
                superseded.add(twin.asDeleted());
                newer.put(line.uid(), line.with(line.details().orElse(twin.details())));
            } else if (twin == null && (old == null || line.revision() > old.revision())) {
                boolean sameSheet = old != null
                        && old.date().equals(line.date())
                        && old.seat().number() == line.seat().number();
                newer.put(line.uid(), old != null && sameSheet ? line.on(line.date(), old.seat()) : line);
            } else if (old != null && !old.deleted() && !old.score().equals(line.score())) {
                differing++;
            }
        }
        int unknown = (int)
                newer.keySet().stream().filter(uid -> book.line(uid) == null).count();
        if (book.size() + unknown > MOST_GAMES) {
            throw new Objection("pocket.too-many-games", String.valueOf(MOST_GAMES));
        }
        List<Line> lines = new ArrayList<>(newer.values());
        lines.addAll(superseded);
        return new Opened(
                lines,
                unknown - superseded.size(),
                newer.size() - unknown,
                read.size() - newer.size() + superseded.size(),
                rows.size() - read.size(),
                differing);
    }

    private List<Line> read(List<Fields> rows) {
        List<Line> lines = new ArrayList<>();
        Map<String, Integer> alike = new HashMap<>();
        for (int at = 0; at < rows.size(); at++) {
            try {
                if (rows.get(at).text("thrown by").isEmpty()) {
                    lines.add(read(rows.get(at), at, alike));
                }
            } catch (Objection | Refusal cause) {
                throw new Objection("pocket.bad-game", String.valueOf(at + 1), Objection.explain(cause, words));
            }
        }
        return lines;
    }

    private Line read(Fields row, int place, Map<String, Integer> alike) {
        if (row.text("rules").isEmpty() || row.text("total").isEmpty()) {
            throw new Objection("pocket.not-an-export");
        }
        Rules rules = Rules.named(row.text("rules"));
        Line.Score score = row.text("marks").isEmpty()
                ? Line.Score.of(rules, row.number("total"))
                : Line.Score.of(Marks.read(rules, row.text("marks")));
        if (score.total() != row.number("total")) {
            throw Refusal.of(Refusal.Code.WRONG_TOTAL)
                    .with("stated", row.number("total"))
                    .with("total", score.total());
        }
        String uid = phone.tidy(row.text("uid"));
        if (uid.isEmpty()) {
            uid = uidByContent(row, alike);
        }
        return new Line(
                uid,
                Math.max(1, row.number("revision")),
                0,
                false,
                new Line.Seat(uid, 0, row.number("game"), place),
                row.name("name", phone),
                row.date("date"),
                row.details(phone),
                score);
    }

    /** Makes a uid for a game from release 1.0.0, which exported none, from its content and its count among equals. */
    private static String uidByContent(Fields row, Map<String, Integer> alike) {
        StringBuilder content = new StringBuilder();
        Export.FIRST_FIELDS.forEach(field -> content.append(row.text(field)).append('|'));
        String hash = Integer.toHexString(content.toString().hashCode())
                + Integer.toHexString(content.reverse().toString().hashCode());
        return BY_CONTENT + hash + "-" + alike.merge(hash, 1, Integer::sum);
    }

    /** Returns the games that have changed since the last export. */
    public Collection<Line> uncopied() {
        return book.changedSince(phone.copiedAt());
    }

    /**
     * Returns a reminder to export if many games, or old games, have not been exported, and otherwise an empty text.
     */
    public String reminder() {
        Collection<Line> lines = uncopied();
        double longAgo = phone.now() - TIME_BEFORE_REMINDING;
        boolean due =
                lines.size() >= GAMES_BEFORE_REMINDING || lines.stream().anyMatch(line -> line.changed() < longAgo);
        return due ? words.text("pocket.uncopied", lines.size()) : "";
    }
}
