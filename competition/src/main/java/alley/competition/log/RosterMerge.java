package alley.competition.log;

import alley.competition.core.Competition;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/**
 * Merges two bowlers on the roster. A regular member's figures win over a substitute's or a guest's.
 *
 * @param before the competition before the merge
 */
record RosterMerge(Change.Merge merge, Competition before) {
    /** Sorts members before guests, then active bowlers before former ones, then team members before substitutes. */
    private static final Comparator<Membership> MORE_REGULAR_FIRST = Comparator.comparing(Membership::guest)
            .thenComparing(Membership::left)
            .thenComparing(membership -> !membership.team().isTeam());

    List<Member> merged() {
        List<Member> both = mainFirst();
        List<Member> roster = new ArrayList<>();
        for (Member member : before.roster()) {
            if (!both.contains(member)) {
                roster.add(member);
            } else if (member.equals(both.get(0))) {
                roster.add(combined(both));
            }
        }
        return roster;
    }

    /** Reverses the merge. The main member keeps any later edits, and the other member returns unchanged. */
    List<Member> separated(List<Member> now) {
        List<Member> both = mainFirst();
        List<Member> roster = new ArrayList<>(now);
        if (both.isEmpty()) {
            return roster;
        }
        Member main = both.get(0);
        Member combined = combined(both);
        roster.replaceAll(member -> {
            if (!member.bowler().equals(merge.kept())) {
                return member;
            }
            Member restored =
                    member.memberships().equals(combined.memberships()) ? main : main.with(member.memberships());
            return member.profile().equals(combined.profile()) ? restored : restored.with(member.profile());
        });
        if (both.size() > 1) {
            roster.add(Math.min(before.roster().indexOf(both.get(1)), roster.size()), both.get(1));
        }
        return roster;
    }

    /** Returns whichever of the two bowlers are on the roster. The first is the main member, whose place stays. */
    private List<Member> mainFirst() {
        List<Member> both = new ArrayList<>();
        before.member(merge.kept()).ifPresent(both::add);
        before.member(merge.gone()).ifPresent(both::add);
        Comparator<Member> byRoster = Comparator.comparingInt(before.roster()::indexOf);
        both.sort(merge.byRosterOrder() ? byRoster : Comparator.comparing(this::latestMembership, MORE_REGULAR_FIRST));
        return both;
    }

    private Membership latestMembership(Member member) {
        return member.memberships().in(Competition.MAX_SESSIONS, before).orElse(Membership.OUTSIDER);
    }

    private Member combined(List<Member> both) {
        Member main = both.get(0).as(merge.kept());
        if (both.size() == 1) {
            return main;
        }
        Member other = both.get(1);
        Member member = main.with(main.profile().or(other.profile()));
        return merge.byRosterOrder()
                ? member
                : member.with(main.memberships().combinedWith(other.memberships(), before, RosterMerge::combined));
    }

    /** Fills the more regular membership's blanks from the other, but never gives a guest's figures to a member. */
    private static Membership combined(Membership main, Membership other) {
        Membership first = MORE_REGULAR_FIRST.compare(main, other) <= 0 ? main : other;
        Membership second = first.equals(main) ? other : main;
        if (first.guest() != second.guest()) {
            return first;
        }
        OptionalInt entering = first.entering().isPresent() ? first.entering() : second.entering();
        OptionalInt handicap = first.givenHandicap().isPresent() ? first.givenHandicap() : second.givenHandicap();
        return new Membership(first.team(), entering, handicap, first.penalty(), first.guest(), first.left());
    }
}
