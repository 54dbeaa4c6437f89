package alley.app.competitions;

import alley.app.competitions.columns.RosterField;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.bowling.Rules;
import alley.competition.core.Competition;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Dated;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import alley.competition.roster.Profile;
import alley.competition.roster.StartsFrom;
import alley.competition.roster.TeamId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Adds members to the roster, and changes their details from a given session on. */
public record RosterEditor(CompetitionDraft draft) {
    /** A roster row as it was typed. The team is still a name, so the membership has no team yet. */
    public record TypedMember(String bowler, String team, String division, Membership membership, Profile profile) {
        public static TypedMember of(Rules rules, String bowler, Function<RosterField, String> typed) {
            Function<RosterField, String> cells = field -> field.read(typed.apply(field), rules);
            Membership membership = RosterField.toMembership(TeamId.NONE, cells);
            Profile profile = RosterField.toProfile(cells);
            String name = Names.checked(bowler);
            String team = cells.apply(RosterField.TEAM);
            return new TypedMember(name, team, cells.apply(RosterField.DIVISION), membership, profile);
        }
    }

    /** Returns the membership that a form shows for a session. A member who joins later is shown as on joining. */
    public static Membership shown(Member member, int session, Competition competition) {
        return member.memberships()
                .in(session, competition)
                .orElse(member.memberships().entries().get(0).value());
    }

    public Membership membership(TypedMember row) {
        return membership(row, draft.team(row.team()));
    }

    Membership membership(TypedMember row, TeamId team) {
        Membership member = row.membership().withTeam(team);
        return draft.module().worksOutHandicaps() ? member : member.withHandicap(member.handicap());
    }

    /** Returns the member with a change applied from the given start. A new member joins then, as typed. */
    public Member changed(BowlerId bowler, StartsFrom from, Membership typed, UnaryOperator<Membership> change) {
        Competition competition = draft.competition();
        Member member = competition.member(bowler).orElse(null);
        if (member == null) {
            return new Member(bowler, Dated.of(from, typed));
        }
        Membership current = shown(member, from.sessionIn(competition), competition);
        return member.with(member.memberships().changedFrom(from, competition, current, change));
    }

    /** Renames a team when all of its members were given the same new team name, so that the team keeps its cards. */
    public void renameTeams(List<TypedMember> rows, FormEdit form, int session) {
        Competition seen = form.seen();
        Map<BowlerId, String> typed = new HashMap<>();
        rows.forEach(row -> typed.put(draft.bowler(row.bowler()), row.team()));
        Map<TeamId, List<String>> names = new LinkedHashMap<>();
        seen.rosterIn(session).forEach((bowler, member) -> {
            if (member.team().isTeam() && !member.left()) {
                names.computeIfAbsent(member.team(), team -> new ArrayList<>()).add(typed.getOrDefault(bowler, ""));
            }
        });
        List<String> shownNames =
                seen.teams().stream().map(seen::teamName).map(Names::key).toList();
        names.forEach((team, given) -> {
            String name = given.get(0);
            boolean isNew = !draft.hasTeam(name) && !shownNames.contains(Names.key(name));
            if (isNew && given.stream().map(Names::key).distinct().count() == 1) {
                String now = draft.competition().teamName(team);
                draft.renameTeam(team, form.pick(Message.of("desk.team"), seen.teamName(team), name, now));
            }
        });
    }

    /** Returns a membership with some of its fields copied from another. */
    public Membership updated(Membership old, Membership source, Collection<RosterField> fields) {
        TeamId team = fields.contains(RosterField.TEAM) ? source.team() : old.team();
        return RosterField.toMembership(
                team, field -> cell(field, fields.contains(field) ? source : old, Profile.NONE));
    }

    public Profile updated(Profile old, Profile source, Collection<RosterField> fields) {
        return RosterField.toProfile(field -> cell(field, Membership.OUTSIDER, fields.contains(field) ? source : old));
    }

    String cell(RosterField field, Membership membership, Profile profile) {
        return field.write(new RosterField.MemberFacts(BowlerId.NOBODY, membership, profile, draft.competition()));
    }
}
