package alley.app.web.competitions;

import alley.app.competitions.Opened;
import alley.app.competitions.Rosters;
import alley.app.competitions.rules.Formats;
import alley.app.competitions.words.Differences;
import alley.app.text.Message;
import alley.app.web.http.Fields;
import alley.bowling.Rules;
import alley.competition.roster.Dated;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The roster as a form has it in some week, with spare rows. */
public record RosterView(List<Column> columns, List<Entry> rows, Message help) {
    private static final int SPARE_ROWS = 8;

    public enum Column {
        TEAM,
        ENTERING,
        HANDICAP,
        GUEST
    }

    /**
     * One member.
     *
     * @param notes how it differs in other weeks
     */
    public record Entry(
            int number,
            String bowler,
            String team,
            String entering,
            String handicap,
            boolean guest,
            boolean left,
            List<Message> notes) {}

    static RosterView of(Opened opened, int week, List<Column> columns) {
        List<Entry> rows = new ArrayList<>();
        for (Member member : opened.competition().roster()) {
            Membership shown = Rosters.shown(member, week, opened.competition());
            rows.add(new Entry(
                    rows.size() + 1,
                    opened.labels().of(member.bowler()),
                    opened.labels().of(shown.team()),
                    Formats.text(shown.entering()),
                    shown.handicap() == 0 ? "" : String.valueOf(shown.handicap()),
                    shown.guest(),
                    shown.left(),
                    notes(member, opened)));
        }
        for (int spare = 0; spare < SPARE_ROWS; spare++) {
            rows.add(new Entry(rows.size() + 1, "", "", "", "", false, false, List.of()));
        }
        return new RosterView(
                columns, rows, Message.of("league.roster-help." + opened.kind().name()));
    }

    private static List<Message> notes(Member member, Opened opened) {
        List<Message> notes = new ArrayList<>();
        Membership before = null;
        for (Dated.Entry<Membership> entry : member.memberships().entries()) {
            int week = entry.since().weekIn(opened.competition());
            List<Message> changes = before == null
                    ? List.of(Message.of("league.joins"))
                    : Differences.between(before, entry.value(), opened.labels());
            if (week > 1 && !changes.isEmpty()) {
                notes.add(Message.of("history.from", opened.labels().week(week), Message.list(changes)));
            }
            before = entry.value();
        }
        return notes;
    }

    static List<Rosters.Typed> read(Context ctx, Rules rules) {
        List<Rosters.Typed> rows = new ArrayList<>();
        for (List<String> row : Fields.rows(ctx, "bowler", "team", "entering", "handicap", "status")) {
            if (!row.get(0).isBlank()) {
                String status = row.get(4);
                Boolean guest = Map.of("guest", true, "member", false).get(status);
                rows.add(Rosters.Typed.of(
                        rules, row.get(0), row.get(1), row.get(2), row.get(3), guest, status.equals("left")));
            }
        }
        return rows;
    }

    public boolean has(Column column) {
        return columns.contains(column);
    }
}
