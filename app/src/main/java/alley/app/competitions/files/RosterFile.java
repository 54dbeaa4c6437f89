package alley.app.competitions.files;

import alley.app.competitions.Editing;
import alley.app.competitions.Kind;
import alley.app.competitions.Rosters;
import alley.app.competitions.SideEntries;
import alley.app.competitions.columns.FileColumn;
import alley.app.competitions.columns.RosterField;
import alley.app.competitions.rules.Limits;
import alley.app.sheets.Dates;
import alley.app.sheets.Hints;
import alley.app.sheets.Place;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Rules;
import alley.competition.Competition;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Dated;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import alley.competition.roster.Profile;
import alley.competition.roster.Since;
import alley.competition.roster.TeamId;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A roster as a sheet. A bowler may have several rows, each from its own week or day. */
public final class RosterFile {

    private final Map<String, List<Written>> bowlers = new LinkedHashMap<>();
    private final Set<RosterField> fields = EnumSet.noneOf(RosterField.class);
    private final List<Message> listedTwice = new ArrayList<>();
    private final String file;
    private final Dates dates;
    private final Rules rules;
    private boolean hasFromColumn;

    /**
     * One row of the file.
     *
     * @param week 0 if the row begins on a day
     * @param blank the columns whose cells are empty
     */
    private record Written(
            Rosters.Typed member,
            int week,
            String day,
            String enters,
            int teamNumber,
            Set<RosterField> blank,
            Place place) {
        boolean beginsWith(Written other) {
            return week == other.week && day.equals(other.day);
        }
    }

    private RosterFile(String file, Hints hints) {
        this.file = file;
        this.rules = hints.rules();
        this.dates = new Dates(hints.order(), LocalDate.now(ZoneId.systemDefault()));
    }

    public static RosterFile read(Upload upload, Kind kind) {
        Set<FileColumn> wanted = new HashSet<>(kind.otherRosterColumns());
        wanted.addAll(List.of(FileColumn.BOWLER, RosterField.LEFT.column()));
        kind.rosterColumns().forEach(field -> wanted.add(field.column()));
        String file = upload.file();
        RosterFile roster = new RosterFile(file, upload.hints());
        List<Message> faults = new ArrayList<>();
        HeadedTable.read(upload, wanted, faults, roster::add);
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
        Stream.of(RosterField.values()).filter(field -> row.has(field.column())).forEach(fields::add);
        hasFromColumn |= row.has(FileColumn.FROM);
        Rosters.Typed member = Rosters.Typed.of(rules, row.cell(FileColumn.BOWLER), field -> row.cell(field.column()));
        boolean isWeek = row.bare(FileColumn.FROM).matches("[0-9]{0,3}(\\.0+)?");
        Set<RosterField> blank = EnumSet.allOf(RosterField.class);
        blank.removeIf(
                field -> !field.isKeptIfBlank() || !row.cell(field.column()).isBlank());
        Written written = new Written(
                member,
                isWeek ? Limits.week(row.number(FileColumn.FROM, 1)) : 0,
                isWeek ? "" : row.cell(FileColumn.FROM),
                row.cell(RosterField.ENTERS.column()),
                Limits.inRange(
                        "columns.team-number", row.number(RosterField.TEAM_NUMBER.column(), 0), 0, Limits.MOST_LANES),
                blank,
                row.place());
        dates.note(written.day());
        List<Written> rows = bowlers.computeIfAbsent(Names.person(member.bowler()), key -> new ArrayList<>());
        for (Written earlier : rows) {
            if (mayBeTwoPeople(earlier, written)) {
                throw new Problem("league.namesakes", member.bowler());
            }
        }
        if (rows.stream().noneMatch(written::beginsWith)) {
            Limits.inRange("league.rows", rows.size() + 1, 0, Competition.MOST_WEEKS);
            rows.add(written);
        } else {
            listedTwice.add(row.place().in(file, Message.of("league.listed-twice", member.bowler())));
        }
    }

    /** One person may have rows for several dates, or be listed under each team that they have bowled for. */
    private static boolean mayBeTwoPeople(Written first, Written later) {
        String number = first.member().profile().number();
        String laterNumber = later.member().profile().number();
        if (!number.isEmpty() && !laterNumber.isEmpty() && !number.equals(laterNumber)) {
            return true;
        }
        boolean isExplained = (!number.isEmpty() && number.equals(laterNumber))
                || !Names.key(first.member().team())
                        .equals(Names.key(later.member().team()));
        return later.beginsWith(first)
                && (!isExplained
                        || !later.enters().equals(first.enters())
                        || contradicts(
                                later.member().membership(), first.member().membership()));
    }

    private static boolean contradicts(Membership later, Membership first) {
        return (later.entering().isPresent() && !later.entering().equals(first.entering()))
                || (later.handicap() != 0 && later.handicap() != first.handicap());
    }

    /** Adds and updates members from a week on. Unless the file is all there is, they keep what it has no cell for. */
    void store(Editing editing, int from, boolean isAll) {
        if (isAll) {
            fields.addAll(List.of(RosterField.ENTERING, RosterField.HANDICAP, RosterField.NUMBER, RosterField.LEFT));
        }
        listedTwice.forEach(editing::note);
        Rosters rosters = new Rosters(editing);
        if (fields.contains(RosterField.TEAM)
                && bowlers.values().stream()
                        .allMatch(rows -> rows.size() == 1 && rows.get(0).week() == 1)) {
            rosters.renameTeams(
                    bowlers.values().stream().map(rows -> rows.get(0).member()).toList(),
                    editing.form(),
                    Competition.MOST_WEEKS);
        }
        bowlers.values().stream()
                .flatMap(List::stream)
                .forEach(row -> editing.numberTeam(row.member().team(), row.teamNumber()));
        for (List<Written> rows : bowlers.values()) {
            BowlerId bowler = editing.bowler(rows.get(0).member().bowler());
            Membership first = rosters.membership(rows.get(0).member());
            Set<RosterField> given = EnumSet.copyOf(fields);
            given.removeIf(
                    field -> !isAll && rows.stream().allMatch(row -> row.blank().contains(field)));
            Member member = hasFromColumn
                    ? dated(editing, bowler, rows, from)
                    : rosters.changed(bowler, Since.week(from), first, old -> rosters.updated(old, first, given));
            Profile known =
                    editing.competition().member(bowler).map(Member::profile).orElse(Profile.NONE);
            Profile profile = rosters.updated(known, profileIn(rows), given);
            if (!known.number().isEmpty()
                    && !profile.number().isEmpty()
                    && !known.number().equals(profile.number())) {
                throw new Problem(rows.get(0)
                        .place()
                        .in(
                                file,
                                Message.of(
                                        "league.other-number",
                                        editing.labels().of(bowler),
                                        known.number(),
                                        profile.number())));
            }
            editing.set(editing.competition().with(member.with(profile)));
            for (Written row : rows) {
                TeamId team = editing.team(row.member().team());
                if (team.isTeam() && !row.member().division().isEmpty()) {
                    editing.putInDivision(team, row.member().division());
                }
            }
        }
        if (fields.contains(RosterField.ENTERS)) {
            enter(editing, isAll);
        }
    }

    private void enter(Editing editing, boolean isAll) {
        SideEntries entries = new SideEntries(editing, 1);
        Map<String, Map<BowlerId, Integer>> counts = new LinkedHashMap<>();
        BiConsumer<BowlerId, String> note = (bowler, cell) -> entries.read(cell)
                .forEach((name, count) ->
                        counts.computeIfAbsent(name, same -> new HashMap<>()).put(bowler, count));
        if (isAll) {
            editing.competition().roster().forEach(member -> note.accept(member.bowler(), ""));
        }
        for (List<Written> rows : bowlers.values()) {
            try {
                note.accept(
                        editing.bowler(rows.get(0).member().bowler()),
                        rows.get(0).enters());
            } catch (Problem fault) {
                throw new Problem(rows.get(0).place().in(file, fault));
            }
        }
        counts.forEach(entries::enter);
    }

    /** Takes everyone whom it doesn't name off the roster. */
    void dropOthers(Editing editing) {
        Set<BowlerId> named = bowlers.values().stream()
                .map(rows -> editing.bowler(rows.get(0).member().bowler()))
                .collect(Collectors.toSet());
        List<Member> kept = new ArrayList<>();
        for (Member member : editing.competition().roster()) {
            if (named.contains(member.bowler())
                    || (editing.isNew(member.bowler()) && editing.competition().dependsOn(member.bowler()))) {
                kept.add(member);
            } else if (editing.competition().dependsOn(member.bowler())) {
                throw new Problem(
                        "common.in-file",
                        file,
                        Message.of("league.file-lacks", editing.labels().of(member.bowler())));
            }
        }
        editing.set(editing.competition().withRoster(kept));
    }

    /** A bowler's member number and gender may be on any of their rows. */
    private static Profile profileIn(List<Written> rows) {
        return rows.stream().map(row -> row.member().profile()).reduce(Profile.NONE, Profile::or);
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
            Membership typed = new Rosters(editing).membership(entry.value().member());
            memberships = memberships.with(
                    since,
                    new Rosters(editing)
                            .updated(
                                    old.in(since.weekIn(competition), competition)
                                            .orElse(typed),
                                    typed,
                                    fields));
        }
        return new Member(bowler, memberships.tidied(competition));
    }
}
