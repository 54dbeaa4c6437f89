package alley.app.competitions.words;

import alley.app.text.Message;
import alley.competition.core.Competition;
import alley.competition.roster.Dated;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** Wording that the parts of {@link Differences} share. */
final class ChangeWording {
    private static final int MAX_NAMED = 8;

    private ChangeWording() {}

    /** Returns the changes themselves if they are few, or else one message that counts them. */
    static List<Message> namedOrCounted(List<Message> changes, String counted) {
        return changes.size() > MAX_NAMED ? List.of(Message.of(counted, changes.size())) : changes;
    }

    static void addIfChanged(List<Message> changes, String what, String was, String now) {
        if (!was.equals(now)) {
            changes.add(Message.of(
                    "league.changed", Message.of(what), was.isEmpty() ? "–" : was, now.isEmpty() ? "–" : now));
        }
    }

    /** Returns the sessions in which either dated value changes. */
    static SortedSet<Integer> starts(Dated<?> was, Competition before, Dated<?> now, Competition after) {
        SortedSet<Integer> sessions = new TreeSet<>();
        was.entries().forEach(entry -> sessions.add(entry.since().sessionIn(before)));
        now.entries().forEach(entry -> sessions.add(entry.since().sessionIn(after)));
        return sessions;
    }

    static Message from(int session, Message change, Labels labels) {
        return session <= 1 ? change : Message.of("history.from", labels.session(session), change);
    }
}
