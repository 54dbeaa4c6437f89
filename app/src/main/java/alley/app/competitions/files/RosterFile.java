package alley.app.competitions.files;

import static java.util.Objects.requireNonNullElse;

import alley.app.competitions.Editing;
import alley.app.competitions.Opened;
import alley.app.competitions.Rosters;
import alley.app.competitions.files.HeadedTable.Heading;
import alley.app.competitions.rules.Limits;
import alley.app.competitions.words.Labels;
import alley.app.sheets.Dates;
import alley.app.sheets.Hints;
import alley.app.sheets.write.SheetWriter;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Rules;
import alley.competition.Competition;
import alley.competition.cards.Row;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Dated;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import alley.competition.roster.Since;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A roster as a sheet. A bowler may have several rows, each from its own week or day. */
public final class RosterFile {
    private final Map<String, List<Written>> bowlers = new LinkedHashMap<>();
    private final Set<Heading> headings = EnumSet.noneOf(Heading.class);
    private final Dates dates;
    private final Rules rules;

    /**
     * One row of the file.
     *
     * @param week 0 if the row begins on a day
     */
    private record Written(Rosters.Typed member, int week, String day) {}

    private RosterFile(Hints hints) {
        this.rules = hints.rules();
        this.dates = new Dates(hints.order(), LocalDate.now(ZoneId.systemDefault()));
    }

    public static RosterFile read(Upload upload) {
        String file = upload.file();
        RosterFile roster = new RosterFile(upload.hints());
        List<Message> faults = new ArrayList<>();
        HeadedTable.read(upload, false, faults, roster::add);
        if (!faults.isEmpty() || roster.bowlers.isEmpty()) {
            throw faults.isEmpty() ? new Problem("league.no-roster", file) : Problem.all(faults);
        }
        try {
            Limits.inRange("league.roster", roster.bowlers.size(), 0, Limits.MOST_MEMBERS);
            roster.dates.settle();
        } catch (Problem fault) {
            throw new Problem("common.in-file", file, fault);
        }
        return roster;
    }

    private void add(HeadedTable row) {
        Stream.of(Heading.values()).filter(row::has).forEach(headings::add);
        Rosters.Typed member = Rosters.Typed.of(
                rules,
                row.cell(Heading.BOWLER),
                row.cell(Heading.TEAM),
                row.cell(Heading.ENTERING),
                row.cell(Heading.HANDICAP),
                Names.key(row.cell(Heading.GUEST)).matches("true|yes|y|1|o|guest|게스트|비회원|예"),
                Names.key(row.cell(Heading.LEFT)).matches("true|yes|y|1|o|left|탈퇴|예"));
        boolean isWeek = row.bare(Heading.FROM).matches("[0-9]{0,3}(\\.0+)?");
        Written written = isWeek
                ? new Written(member, Limits.week(row.number(Heading.FROM, 1)), "")
                : new Written(member, 0, row.cell(Heading.FROM));
        dates.note(written.day());
        List<Written> rows = bowlers.computeIfAbsent(Names.person(member.bowler()), key -> new ArrayList<>());
        Optional<Written> same = rows.stream()
                .filter(each -> each.week() == written.week() && each.day().equals(written.day()))
                .findFirst();
        // Someone who has bowled for two teams may be listed under both.
        if (same.isEmpty()) {
            Limits.inRange("league.rows", rows.size() + 1, 0, Competition.MOST_WEEKS);
            rows.add(written);
        } else if ((member.entering().isPresent()
                        && !member.entering().equals(same.get().member().entering()))
                || (member.handicap() != 0
                        && member.handicap() != same.get().member().handicap())) {
            throw new Problem("league.twice", member.bowler());
        }
    }

    /** Adds and updates members from a week on. They keep what the file has no column for. */
    void store(Editing editing, int from) {
        Rosters rosters = new Rosters(editing);
        if (headings.contains(Heading.TEAM)
                && bowlers.values().stream()
                        .allMatch(rows -> rows.size() == 1 && rows.get(0).week() == 1)) {
            rosters.renameTeams(
                    bowlers.values().stream().map(rows -> rows.get(0).member()).toList(), Competition.MOST_WEEKS);
        }
        for (List<Written> rows : bowlers.values()) {
            BowlerId bowler = editing.bowler(rows.get(0).member().bowler());
            Membership first = rosters.membership(rows.get(0).member(), false);
            Member member = headings.contains(Heading.FROM)
                    ? dated(editing, bowler, rows, from)
                    : rosters.changed(bowler, from, first, old -> updated(old, first));
            editing.set(editing.competition().with(member));
        }
    }

    /** The rows take the place of all that held from the first of them on. None reaches back before the given week. */
    private Member dated(Editing editing, BowlerId bowler, List<Written> rows, int from) {
        Competition competition = editing.competition();
        Dated<Membership> old =
                competition.member(bowler).map(Member::memberships).orElse(Dated.none());
        Dated<Written> read = Dated.none();
        for (Written row : rows) {
            LocalDate day = dates.of(row.day());
            read = read.with(day == null ? Since.week(row.week()) : Since.day(day), row);
        }
        List<Dated.Entry<Written>> inOrder = read.tidied(competition).entries();
        Dated<Membership> memberships =
                old.before(Math.max(from, inOrder.get(0).since().weekIn(competition)), competition);
        for (Dated.Entry<Written> entry : inOrder) {
            Since since = entry.since().weekIn(competition) < from ? Since.week(from) : entry.since();
            Membership typed = new Rosters(editing).membership(entry.value().member(), false);
            memberships = memberships.with(
                    since,
                    updated(old.in(since.weekIn(competition), competition).orElse(typed), typed));
        }
        return new Member(bowler, memberships.tidied(competition));
    }

    private Membership updated(Membership old, Membership read) {
        return new Membership(
                (headings.contains(Heading.TEAM) ? read : old).team(),
                (headings.contains(Heading.ENTERING) ? read : old).entering(),
                (headings.contains(Heading.HANDICAP) ? read : old).handicap(),
                (headings.contains(Heading.GUEST) ? read : old).guest(),
                (headings.contains(Heading.LEFT) ? read : old).left());
    }

    /** Someone whom only the lanes know of is written too, so that the scores can be read back. */
    static void write(Opened opened, OutputStream out) throws IOException {
        Map<BowlerId, Member> members = new LinkedHashMap<>();
        opened.competition().roster().forEach(member -> members.put(member.bowler(), member));
        for (int week = 1; week <= opened.competition().lastWeek(); week++) {
            opened.season().counted(week).stream()
                    .flatMap(card -> card.rows().stream())
                    .map(Row::bowler)
                    .filter(BowlerId::isSomebody)
                    .forEach(bowler -> members.putIfAbsent(bowler, Member.outsider(bowler, 1)));
        }
        List<Dated.Entry<Membership>> all = members.values().stream()
                .flatMap(member -> member.memberships().entries().stream())
                .toList();
        List<String> header = new ArrayList<>(List.of("bowler"));
        header.addAll(opened.kind().rosterColumns());
        if (all.stream().anyMatch(entry -> !entry.since().equals(Since.START))) {
            header.add("from");
        }
        if (all.stream().anyMatch(entry -> entry.value().left())) {
            header.add("left");
        }
        SheetWriter.write(SheetWriter.Kind.CSV, out, header, sheet -> {
            for (Member member : members.values()) {
                for (Dated.Entry<Membership> entry : member.memberships().entries()) {
                    sheet.accept(header.stream()
                            .<@Nullable Object>map(column -> cell(column, member.bowler(), entry, opened.labels()))
                            .toList());
                }
            }
        });
    }

    private static Object cell(String column, BowlerId bowler, Dated.Entry<Membership> entry, Labels labels) {
        Membership member = entry.value();
        return switch (column) {
            case "bowler" -> labels.of(bowler);
            case "team" -> labels.of(member.team());
            case "entering_average" ->
                member.entering().isPresent() ? member.entering().getAsInt() : "";
            case "handicap" -> member.handicap();
            case "guest" -> member.guest() ? "yes" : "";
            case "left" -> member.left() ? "yes" : "";
            default -> from(entry.since());
        };
    }

    private static Object from(Since since) {
        return since.equals(Since.START) ? "" : requireNonNullElse(since.day(), since.week());
    }
}
