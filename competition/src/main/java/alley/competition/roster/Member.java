package alley.competition.roster;

/** Someone on the roster. They have joined in the week in which their first membership begins. */
public record Member(BowlerId bowler, Dated<Membership> memberships) {
    public static Member outsider(BowlerId bowler, int week) {
        return new Member(bowler, Dated.of(Since.week(week), Membership.OUTSIDER));
    }
}
