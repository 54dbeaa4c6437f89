package alley.app.competitions.files;

import alley.app.competitions.Editing;
import alley.app.competitions.Kind;
import alley.app.competitions.Rosters;
import alley.app.competitions.files.HeadedTable.Heading;
import alley.app.competitions.rules.Limits;
import alley.app.sheets.Dates;
import alley.app.sheets.Hints;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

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

    public static RosterFile read(Upload upload, Kind kind) {
        // Every format takes these, so that a league's roster will do for a club.
        Set<Heading> wanted = EnumSet.of(
                Heading.BOWLER,
                Heading.TEAM,
                Heading.ENTERING,
                Heading.HANDICAP,
                Heading.GUEST,
                Heading.FROM,
                Heading.LEFT);
        kind.rosterColumns().forEach(column -> wanted.add(Heading.of(column)));
        String file = upload.file();
        RosterFile roster = new RosterFile(upload.hints());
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
        Stream.of(Heading.values()).filter(row::has).forEach(headings::add);
        Rosters.Typed member =
                Rosters.Typed.of(rules, row.cell(Heading.BOWLER), column -> row.cell(Heading.of(column)));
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
        } else if (contradicts(member.membership(), same.get().member().membership())) {
            throw new Problem("league.twice", member.bowler());
        }
    }

    private static boolean contradicts(Membership later, Membership first) {
        return (later.entering().isPresent() && !later.entering().equals(first.entering()))
                || (later.handicap() != 0 && later.handicap() != first.handicap());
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
            Membership first = rosters.membership(rows.get(0).member());
            Member member = headings.contains(Heading.FROM)
                    ? dated(editing, bowler, rows, from)
                    : rosters.changed(bowler, Since.week(from), first, old -> updated(old, first));
            Profile known =
                    editing.competition().member(bowler).map(Member::profile).orElse(Profile.NONE);
            editing.set(editing.competition().with(member.with(updated(known, rows))));
            for (Written row : rows) {
                TeamId team = editing.team(row.member().team());
                if (team.isTeam() && !row.member().division().isEmpty()) {
                    editing.putInDivision(team, row.member().division());
                }
            }
        }
    }

    /** Of several rows, any may have what holds all season. */
    private Profile updated(Profile old, List<Written> rows) {
        List<Profile> read = rows.stream().map(row -> row.member().profile()).toList();
        String number = read.stream()
                .map(Profile::number)
                .filter(each -> !each.isEmpty())
                .findFirst()
                .orElse("");
        Profile.Gender gender = read.stream()
                .map(Profile::gender)
                .filter(each -> each != Profile.Gender.UNSAID)
                .findFirst()
                .orElse(Profile.Gender.UNSAID);
        return new Profile(
                headings.contains(Heading.NUMBER) ? number : old.number(),
                headings.contains(Heading.GENDER) ? gender : old.gender());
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
                    updated(old.in(since.weekIn(competition), competition).orElse(typed), typed));
        }
        return new Member(bowler, memberships.tidied(competition));
    }

    private Membership updated(Membership old, Membership read) {
        return new Membership(
                (headings.contains(Heading.TEAM) ? read : old).team(),
                (headings.contains(Heading.ENTERING) ? read : old).entering(),
                (headings.contains(Heading.HANDICAP) ? read : old).givenHandicap(),
                (headings.contains(Heading.PENALTY) ? read : old).penalty(),
                (headings.contains(Heading.GUEST) ? read : old).guest(),
                (headings.contains(Heading.LEFT) ? read : old).left());
    }
}
