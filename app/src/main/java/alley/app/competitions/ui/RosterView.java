package alley.app.competitions.ui;

import static java.util.Objects.requireNonNullElse;

import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.RosterEditor;
import alley.app.competitions.columns.RosterField;
import alley.app.competitions.words.RosterDifferences;
import alley.app.text.Message;
import alley.app.web.http.RequestFields;
import alley.bowling.Rules;
import alley.competition.roster.Dated;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The roster as a form has it in some week, with spare rows.
 *
 * @param showsAll whether the columns that are seldom used are open, as they are when a penalty could be overlooked
 */
public record RosterView(
        List<RosterField> columns, List<MemberRow> rows, boolean hasGuests, boolean showsAll, String kind) {
    private static final int SPARE_ROWS = 8;
    private static final List<RosterField> SENT = Stream.of(RosterField.values())
            .filter(column -> column != RosterField.ENTERS && column != RosterField.TEAM_NUMBER)
            .toList();

    /**
     * One member.
     *
     * @param notes how it differs in other weeks
     */
    public record MemberRow(int number, String bowler, Map<RosterField, String> cells, List<Message> notes) {
        public String cell(RosterField column) {
            return cells.getOrDefault(column, "");
        }

        public String status() {
            if (!cell(RosterField.LEFT).isEmpty()) {
                return isGuest() ? "guest left" : "left";
            }
            return isGuest() ? "guest" : "";
        }

        public boolean isGuest() {
            return !cell(RosterField.GUEST).isEmpty();
        }
    }

    static RosterView of(CompetitionSnapshot snapshot, int session) {
        List<MemberRow> rows = new ArrayList<>();
        for (Member member : snapshot.competition().roster()) {
            Membership shown = RosterEditor.shown(member, session, snapshot.competition());
            Map<RosterField, String> cells = new EnumMap<>(RosterField.class);
            SENT.forEach(column -> cells.put(
                    column, column.write(new RosterField.MemberFacts(member, shown, snapshot.competition()))));
            rows.add(new MemberRow(rows.size() + 1, snapshot.nameOf(member.bowler()), cells, notes(member, snapshot)));
        }
        for (int spare = 0; spare < SPARE_ROWS; spare++) {
            rows.add(new MemberRow(rows.size() + 1, "", Map.of(), List.of()));
        }
        List<RosterField> columns = snapshot.module().rosterFields().stream()
                .filter(RosterView::hasAField)
                .filter(column -> column != RosterField.DIVISION && SENT.contains(column))
                .toList();
        boolean showsAll =
                rows.stream().anyMatch(row -> !row.cell(RosterField.PENALTY).isEmpty());
        return new RosterView(
                columns,
                rows,
                snapshot.module().rosterFields().contains(RosterField.GUEST),
                showsAll,
                snapshot.module().name());
    }

    /** The others are in the status. */
    private static boolean hasAField(RosterField column) {
        return column != RosterField.GUEST && column != RosterField.LEFT;
    }

    private static List<Message> notes(Member member, CompetitionSnapshot snapshot) {
        List<Message> notes = new ArrayList<>();
        Membership before = null;
        for (Dated.DatedValue<Membership> entry : member.memberships().entries()) {
            int session = entry.since().sessionIn(snapshot.competition());
            List<Message> changes = before == null
                    ? List.of(Message.of("league.joins"))
                    : RosterDifferences.between(before, entry.value(), snapshot.competition());
            if ((session > 1 || before != null) && !changes.isEmpty()) {
                notes.add(Message.of(
                        "history.from",
                        requireNonNullElse(
                                entry.since().day(), snapshot.labels().session(session)),
                        Message.list(changes)));
            }
            before = entry.value();
        }
        return notes;
    }

    static List<RosterEditor.TypedMember> read(Context ctx, Rules rules) {
        String[] names = Stream.concat(
                        Stream.of("bowler", "status"), SENT.stream().map(RosterView::field))
                .toArray(String[]::new);
        List<RosterEditor.TypedMember> rows = new ArrayList<>();
        for (List<String> row : RequestFields.rows(ctx, names)) {
            if (!row.get(0).isBlank()) {
                rows.add(RosterEditor.TypedMember.of(
                        rules,
                        row.get(0),
                        column -> hasAField(column)
                                ? row.get(2 + SENT.indexOf(column))
                                : row.get(1).contains(field(column)) ? "yes" : ""));
            }
        }
        return rows;
    }

    public static String field(RosterField column) {
        return column.name().toLowerCase(Locale.ROOT);
    }

    /** The columns that this format doesn't show, and that its form keeps as they are. */
    public List<RosterField> unshown() {
        return SENT.stream()
                .filter(column -> hasAField(column) && !columns.contains(column))
                .toList();
    }

    public String style(RosterField column) {
        return (column.holdsANumber() ? "short" : "text") + (column.isRare() ? " rare" : "");
    }
}
