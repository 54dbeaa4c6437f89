package alley.app.competitions;

import alley.app.competitions.rules.Limits;
import alley.competition.Publishing;
import alley.competition.log.Change;
import java.util.function.Consumer;

/**
 * Something that the host does to a competition.
 *
 * @param week the week whose lanes it needs even if that is published, or 0
 * @param trial whether it is only worked out, and not stored
 */
public record Action(
        Change.Origin origin,
        int week,
        Competitions.Amending amending,
        SamePeople samePeople,
        boolean trial,
        Consumer<Editing> edit) {
    public static Action of(int week, Competitions.Amending amending, Consumer<Editing> edit) {
        return new Action(Change.Origin.HOST, week, amending, SamePeople.BY_NAME, false, edit);
    }

    public static Action publish(int week) {
        return of(
                0,
                Competitions.Amending.ASK,
                editing -> editing.set(Publishing.publish(editing.season(), Limits.week(week))));
    }

    /** Withdraws the latest publication, unless it is no longer the one that ends with this week. */
    public static Action withdraw(int week) {
        return of(0, Competitions.Amending.ASK, editing -> {
            if (editing.competition().published() == week) {
                editing.set(Publishing.withdraw(editing.competition()));
            }
        });
    }
}
