package alley.app.competitions;

import alley.app.competitions.rules.Formats;
import alley.app.text.Message;
import alley.competition.Competition;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import alley.competition.roster.Profile;
import java.util.List;
import java.util.Locale;

/** What a roster can say of a bowler, beside their name. */
public enum RosterColumn {
    TEAM("team"),
    ENTERING("entering_average"),
    HANDICAP("handicap"),
    GUEST("guest"),
    ENTERS("enters"),
    PENALTY("penalty"),
    NUMBER("member_number"),
    GENDER("gender"),
    DIVISION("division"),
    TEAM_NUMBER("team_number"),
    LEFT("left");

    /** The columns that are about the member, and not about their team or their entries. */
    static final List<RosterColumn> OF_A_MEMBER =
            List.of(TEAM, ENTERING, HANDICAP, GUEST, PENALTY, NUMBER, GENDER, LEFT);

    private final String heading;

    RosterColumn(String heading) {
        this.heading = heading;
    }

    /** Its heading in a file that Alley writes. */
    public String heading() {
        return heading;
    }

    /** Whether most rosters do without it, so that it is shown and written only where it is used. */
    public boolean isRare() {
        return compareTo(GUEST) > 0;
    }

    /** A member's cell, as {@link Rosters.Typed#of} reads it. */
    public String cell(Member bowler, Membership member, Competition competition, Kind kind) {
        Profile profile = bowler.profile();
        return switch (this) {
            case TEAM -> competition.teamName(member.team());
            case ENTERING -> Formats.text(member.entering());
            case HANDICAP -> Formats.text(member.givenHandicap());
            case GUEST -> member.guest() ? "yes" : "";
            case PENALTY -> member.penalty() == 0 ? "" : String.valueOf(member.penalty());
            case NUMBER -> profile.number();
            case GENDER ->
                profile.gender() == Profile.Gender.UNSAID
                        ? ""
                        : profile.gender().name().toLowerCase(Locale.ROOT);
            case DIVISION -> competition.division(member.team());
            case ENTERS -> SideEntries.written(kind, competition, bowler.bowler());
            case TEAM_NUMBER ->
                member.team().isTeam() ? String.valueOf(member.team().value()) : "";
            case LEFT -> member.left() ? "yes" : "";
        };
    }

    /** Its heading in a form of this kind of competition. */
    public Message label(String kind) {
        return Message.of(
                switch (this) {
                    case TEAM -> "desk.team";
                    case ENTERING -> "league.entering." + kind;
                    case HANDICAP -> "desk.handicap";
                    case NUMBER -> "league.member-number";
                    default -> "league." + name().toLowerCase(Locale.ROOT);
                });
    }

    public boolean holdsANumber() {
        return this == ENTERING || this == HANDICAP || this == PENALTY;
    }
}
