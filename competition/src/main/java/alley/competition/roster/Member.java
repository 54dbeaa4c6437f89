package alley.competition.roster;

/** A bowler on the roster, who joins in the session in which their first membership begins. */
public record Member(BowlerId bowler, Dated<Membership> memberships, Profile profile) {
    public Member(BowlerId bowler, Dated<Membership> memberships) {
        this(bowler, memberships, Profile.NONE);
    }

    public static Member outsider(BowlerId bowler, int session) {
        return new Member(bowler, Dated.of(StartsFrom.session(session), Membership.OUTSIDER));
    }

    public Member as(BowlerId other) {
        return new Member(other, memberships, profile);
    }

    public Member with(Dated<Membership> others) {
        return new Member(bowler, others, profile);
    }

    public Member with(Profile other) {
        return new Member(bowler, memberships, other);
    }
}
