package alley.competition.roster;

/**
 * The facts about a member that hold for the whole season.
 *
 * @param number the membership number, or empty
 */
public record Profile(String number, Gender gender) {
    public static final Profile NONE = new Profile("", Gender.UNSAID);

    /** Decides whether a bowler is in the men's or the women's lists. */
    public enum Gender {
        UNSAID,
        MAN,
        WOMAN
    }

    /** Fills this profile's blanks from another profile. */
    public Profile or(Profile other) {
        return new Profile(number.isEmpty() ? other.number : number, gender == Gender.UNSAID ? other.gender : gender);
    }
}
