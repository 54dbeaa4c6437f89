package alley.app.competitions;

import alley.app.competitions.rules.Limits;
import alley.competition.core.Publishing;
import alley.competition.log.Change;
import java.util.function.Consumer;

/**
 * Something that the host does to a competition.
 *
 * @param session the week whose lanes it needs even if that is published, or 0
 * @param trial whether it is only worked out, and not stored
 */
public record HostAction(
        Change.Origin origin,
        int session,
        Competitions.Amending amending,
        NamesakeAnswers samePeople,
        boolean trial,
        Consumer<CompetitionDraft> edit) {
    public static HostAction of(int session, Competitions.Amending amending, Consumer<CompetitionDraft> edit) {
        return new HostAction(Change.Origin.HOST, session, amending, NamesakeAnswers.BY_NAME, false, edit);
    }

    public static HostAction publish(int session) {
        return of(
                0,
                Competitions.Amending.ASK,
                draft -> draft.set(Publishing.publish(draft.results(), Limits.session(session))));
    }

    /** Withdraws the latest publication, unless it is no longer the one that ends with this week. */
    public static HostAction withdraw(int session) {
        return of(0, Competitions.Amending.ASK, draft -> {
            if (draft.competition().published() == session) {
                draft.set(Publishing.withdraw(draft.competition()));
            }
        });
    }
}
