package alley.pocket.book;

import alley.bowling.Refusal;
import alley.bowling.Rules;
import alley.bowling.notation.Marks;
import alley.scoresheet.Translations;
import alley.scoresheet.codec.ExportFormat;
import alley.scoresheet.codec.JsonText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Exports and imports the phone's games as Alley's JSON export file, and reminds the bowler to make a backup. */
public record PocketBackups(ScoreBook book, Phone phone, Translations words) {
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
    public record BackupImport(
            List<ScorecardLine> lines, int added, int replaced, int known, int shared, int differing) {}

    public String write() {
        StringBuilder json = new StringBuilder("[");
        for (ScorecardLine line : book.record()) {
            ExportFormat.ExportedGame row = new ExportFormat.ExportedGame(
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
            JsonText.write(json.append(json.length() == 1 ? "\n" : ",\n"), ExportFormat.FIELDS, row.cells());
        }
        return json.append("\n]\n").toString();
    }

    /** Prepares an import. Of two games with one uid, the higher revision wins. One bad game rejects the whole file. */
    public BackupImport open(List<NamedValues> rows) {
        List<ScorecardLine> read = read(rows);
        DuplicateLineFinder duplicates = new DuplicateLineFinder(book, read);
        Map<String, ScorecardLine> newer = new LinkedHashMap<>();
        List<ScorecardLine> superseded = new ArrayList<>();
        int differing = 0;
        for (ScorecardLine line : read) {
            ScorecardLine old = newer.containsKey(line.uid()) ? newer.get(line.uid()) : book.line(line.uid());
            ScorecardLine duplicate = old == null ? duplicates.take(line) : null;
            if (duplicate != null
                    && duplicate.uid().startsWith(BY_CONTENT)
                    && !line.uid().startsWith(BY_CONTENT)) {
                // The phone's copy had a made-up uid, so replace it with the uid that the file gives the game.
                superseded.add(duplicate.asDeleted());
                newer.put(line.uid(), line.with(line.details().orElse(duplicate.details())));
            } else if (duplicate == null && (old == null || line.revision() > old.revision())) {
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
            throw new PocketRefusal("pocket.too-many-games", String.valueOf(MOST_GAMES));
        }
        List<ScorecardLine> lines = new ArrayList<>(newer.values());
        lines.addAll(superseded);
        return new BackupImport(
                lines,
                unknown - superseded.size(),
                newer.size() - unknown,
                read.size() - newer.size() + superseded.size(),
                rows.size() - read.size(),
                differing);
    }

    private List<ScorecardLine> read(List<NamedValues> rows) {
        List<ScorecardLine> lines = new ArrayList<>();
        Map<String, Integer> alike = new HashMap<>();
        for (int at = 0; at < rows.size(); at++) {
            try {
                if (rows.get(at).text("thrown by").isEmpty()) {
                    lines.add(read(rows.get(at), at, alike));
                }
            } catch (PocketRefusal | Refusal cause) {
                throw new PocketRefusal("pocket.bad-game", String.valueOf(at + 1), PocketRefusal.explain(cause, words));
            }
        }
        return lines;
    }

    private ScorecardLine read(NamedValues row, int place, Map<String, Integer> alike) {
        if (row.text("rules").isEmpty() || row.text("total").isEmpty()) {
            throw new PocketRefusal("pocket.not-an-export");
        }
        Rules rules = Rules.named(row.text("rules"));
        ScorecardLine.LineScore score = row.text("marks").isEmpty()
                ? ScorecardLine.LineScore.of(rules, row.number("total"))
                : ScorecardLine.LineScore.of(Marks.read(rules, row.text("marks")));
        if (score.total() != row.number("total")) {
            throw Refusal.of(Refusal.Code.WRONG_TOTAL)
                    .with("stated", row.number("total"))
                    .with("total", score.total());
        }
        String uid = phone.tidy(row.text("uid"));
        if (uid.isEmpty()) {
            uid = uidByContent(row, alike);
        }
        return new ScorecardLine(
                uid,
                Math.max(1, row.number("revision")),
                0,
                false,
                new ScorecardLine.ScorecardPosition(uid, 0, row.number("game"), place),
                row.name("name", phone),
                row.date("date"),
                row.details(phone),
                score);
    }

    /** Makes a uid for a game from release 1.0.0, which exported none, from its content and its count among equals. */
    private static String uidByContent(NamedValues row, Map<String, Integer> alike) {
        StringBuilder content = new StringBuilder();
        ExportFormat.FIRST_FIELDS.forEach(
                field -> content.append(row.text(field)).append('|'));
        String hash = Integer.toHexString(content.toString().hashCode())
                + Integer.toHexString(content.reverse().toString().hashCode());
        return BY_CONTENT + hash + "-" + alike.merge(hash, 1, Integer::sum);
    }

    /** Returns the games that have changed since the last export. */
    public Collection<ScorecardLine> uncopied() {
        return book.changedSince(phone.copiedAt());
    }

    /**
     * Returns a reminder to export if many games, or old games, have not been exported, and otherwise an empty text.
     */
    public String reminder() {
        Collection<ScorecardLine> lines = uncopied();
        double longAgo = phone.now() - TIME_BEFORE_REMINDING;
        boolean due =
                lines.size() >= GAMES_BEFORE_REMINDING || lines.stream().anyMatch(line -> line.changed() < longAgo);
        return due ? words.text("pocket.uncopied", lines.size()) : "";
    }
}
