package alley.app.competitions.words;

import alley.app.text.Message;
import alley.competition.Competition;
import alley.competition.roster.Dated;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** What the parts of {@link Differences} say alike. */
final class Wording {
    private static final int MOST_NAMED = 8;

    private Wording() {}

    /** A few changes one by one, or else how many there are. */
    static List<Message> namedOrCounted(List<Message> changes, String counted) {
        return changes.size() > MOST_NAMED ? List.of(Message.of(counted, changes.size())) : changes;
    }

    static void addIfChanged(List<Message> changes, String what, String was, String now) {
        if (!was.equals(now)) {
            changes.add(Message.of(
                    "league.changed", Message.of(what), was.isEmpty() ? "–" : was, now.isEmpty() ? "–" : now));
        }
    }

    /** The weeks in which either begins to say something else. */
    static SortedSet<Integer> starts(Dated<?> was, Competition before, Dated<?> now, Competition after) {
        SortedSet<Integer> weeks = new TreeSet<>();
        was.entries().forEach(entry -> weeks.add(entry.since().weekIn(before)));
        now.entries().forEach(entry -> weeks.add(entry.since().weekIn(after)));
        return weeks;
    }

    static Message from(int week, Message change, Labels labels) {
        return week <= 1 ? change : Message.of("history.from", labels.week(week), change);
    }
}
