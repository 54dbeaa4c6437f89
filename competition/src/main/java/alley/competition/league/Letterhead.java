package alley.competition.league;

/**
 * The secretary's own words on a league's sheets. Any may be empty.
 *
 * @param time when bowling starts, as HH:mm
 * @param notices what the standings sheet says, from week to week
 * @param message what the recap says, such as how to reach the secretary
 */
public record Letterhead(
        String centre, String time, String certification, String officers, String notices, String message) {
    public static final Letterhead NONE = new Letterhead("", "", "", "", "", "");
}
