package alley.competition.roster;

/**
 * What holds of a member all season.
 *
 * @param number their membership number, or empty
 */
public record Profile(String number, Gender gender) {
    public static final Profile NONE = new Profile("", Gender.UNSAID);

    /** Which of the men's and women's lists someone is in. */
    public enum Gender {
        UNSAID,
        MAN,
        WOMAN
    }

    /** With its blanks filled from another. */
    public Profile or(Profile other) {
        return new Profile(number.isEmpty() ? other.number : number, gender == Gender.UNSAID ? other.gender : gender);
    }
}
