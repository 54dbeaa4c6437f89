package alley.app.competitions;

import alley.app.competitions.columns.RosterField;
import alley.app.competitions.rules.Limits;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.competition.Competition;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Dated;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import alley.competition.roster.Profile;
import alley.competition.roster.Since;
import alley.competition.roster.TeamId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Saves the roster's form. Only what was edited there changes, so nothing that another page has saved since is lost.
 *
 * @param shownWeek the week whose roster the form showed
 */
public record RosterForm(Editing editing, FormEdit form, int shownWeek, Since from) {
    public void save(List<Rosters.Typed> rows) {
        Limits.inRange("league.roster", rows.size(), 0, Limits.MOST_MEMBERS);
        Set<BowlerId> listed = new LinkedHashSet<>();
        Set<String> names = new HashSet<>();
        for (Rosters.Typed row : rows) {
            if (!names.add(Names.person(row.bowler()))) {
                throw new Problem("league.namesakes", row.bowler());
            }
            BowlerId bowler = editing.bowler(row.bowler());
            if (!listed.add(bowler)) {
                throw new Problem("league.one-person-twice", editing.labels().of(bowler), row.bowler());
            }
        }
        new Rosters(editing).renameTeams(rows, form, shownWeek);
        rows.forEach(this::saveRow);
        form.seen().roster().stream()
                .filter(member -> !listed.contains(member.bowler()))
                .forEach(this::remove);
        if (isReordered(listed)) {
            List<BowlerId> order = List.copyOf(listed);
            List<Member> roster = new ArrayList<>(editing.competition().roster());
            roster.sort(Comparator.comparingInt(
                    member -> listed.contains(member.bowler()) ? order.indexOf(member.bowler()) : order.size()));
            editing.set(editing.competition().withRoster(roster));
        }
    }

    private void saveRow(Rosters.Typed row) {
        BowlerId bowler = editing.bowler(row.bowler());
        Rosters rosters = new Rosters(editing);
        Membership typed = rosters.membership(row, team(row.team()));
        Optional<Member> was = form.seen().member(bowler);
        Optional<Member> now = editing.competition().member(bowler);
        Optional<Membership> shown = was.map(member -> Rosters.shown(member, shownWeek, form.seen()));
        Profile shownProfile = was.map(Member::profile).orElse(Profile.NONE);
        if (shown.equals(Optional.of(typed)) && shownProfile.equals(row.profile())) {
            return;
        }
        if (now.isPresent()) {
            compare(was, new Member(bowler, Dated.of(Since.START, typed), row.profile()), now.get());
        } else if (was.isPresent()) {
            form.conflicts().accept(Message.of("league.conflict-removed", row.bowler()));
        }
        List<RosterField> edited = new ArrayList<>(RosterField.OF_A_MEMBER);
        edited.removeIf(field -> rosters.cell(field, typed, row.profile())
                .equals(rosters.cell(field, shown.orElse(typed), shownProfile)));
        UnaryOperator<Membership> change = old -> shown.isEmpty() ? typed : rosters.updated(old, typed, edited);
        Member member = now.isPresent() && shown.equals(Optional.of(typed))
                ? now.get()
                : rosters.changed(bowler, from, typed, change);
        Profile profile = rosters.updated(now.map(Member::profile).orElse(shownProfile), row.profile(), edited);
        editing.set(editing.competition().with(member.with(profile)));
    }

    /** A name that the form showed means that team, even if another page has renamed the team since. */
    private TeamId team(String typed) {
        for (TeamId team : form.seen().teams()) {
            String shown = form.seen().teamName(team);
            if (Names.key(shown).equals(Names.key(typed))
                    && !shown.equals(editing.before().competition().teamName(team))) {
                return team;
            }
        }
        return editing.team(typed);
    }

    /** Notes each edited cell that another page has changed too. */
    private void compare(Optional<Member> was, Member typed, Member now) {
        int week = from.weekIn(editing.competition());
        for (RosterField column : RosterField.OF_A_MEMBER) {
            String cell = cell(column, typed, week);
            if (!cell.equals(was.map(member -> cell(column, member, shownWeek)).orElse(""))) {
                Message field = Message.list(List.of(
                        Message.plain(editing.labels().of(now.bowler())),
                        column.label(editing.kind().name())));
                form.pick(
                        field, was.map(member -> cell(column, member, week)).orElse(""), cell, cell(column, now, week));
            }
        }
    }

    private String cell(RosterField column, Member member, int week) {
        return new Rosters(editing).cell(column, Rosters.shown(member, week, editing.competition()), member.profile());
    }

    private void remove(Member shown) {
        Competition competition = editing.competition();
        String name = editing.labels().of(shown.bowler());
        if (competition.dependsOn(shown.bowler())) {
            // Without their entering average or handicap, weeks that are over would change.
            throw new Problem("league.has-bowled", name);
        }
        if (!competition.member(shown.bowler()).orElse(shown).equals(shown)) {
            form.conflicts().accept(Message.of("league.conflict-edited", name));
        }
        editing.set(competition.withRoster(competition.roster().stream()
                .filter(member -> !member.bowler().equals(shown.bowler()))
                .toList()));
    }

    /** Whether the rows are other than those that were shown, in their order, and then the new ones. */
    private boolean isReordered(Set<BowlerId> listed) {
        Set<BowlerId> unmoved = new LinkedHashSet<>(
                form.seen().roster().stream().map(Member::bowler).toList());
        unmoved.retainAll(listed);
        unmoved.addAll(listed);
        return !List.copyOf(unmoved).equals(List.copyOf(listed));
    }
}
