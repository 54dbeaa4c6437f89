package alley.app.competitions.rules;

import alley.app.text.Message;
import alley.app.text.Problem;
import alley.competition.core.Competition;

/** The limits on a competition's size. */
public final class Limits {
    public static final int MAX_MEMBERS = 1_000;
    public static final int MAX_TEAMS = 96;
    /** A competition can have this many events, and also this many side games. */
    public static final int MAX_EVENTS = 40;

    public static final int MAX_LANES = 999;
    public static final int MAX_CHANGES = 50_000;

    private Limits() {}

    /** Returns the number, or refuses it if it is out of range. {@code what} is the message key of its label. */
    public static int inRange(String what, int number, int least, int most) {
        if (number < least || number > most) {
            throw new Problem("league.out-of-range", Message.of(what), number, least, most);
        }
        return number;
    }

    public static int session(int session) {
        return inRange("league.week", session, 1, Competition.MAX_SESSIONS);
    }
}
