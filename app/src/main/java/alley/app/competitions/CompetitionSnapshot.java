package alley.app.competitions;

import alley.app.competitions.words.Labels;
import alley.competition.core.Competition;
import alley.competition.core.Results;
import alley.competition.log.ChangeLog;
import alley.competition.roster.Entrant;
import java.util.List;

/**
 * A competition as it was at one moment, for one reader.
 *
 * @param waiting the published weeks in which the lanes have changed since
 */
public record CompetitionSnapshot(
        long id, ChangeLog log, Results results, Labels labels, FormatModule module, List<Integer> waiting) {
    public Competition competition() {
        return results.competition();
    }

    public String name() {
        return competition().name();
    }

    public int lastSession() {
        return module.lastSession(competition());
    }

    public String nameOf(Entrant entrant) {
        return labels.of(entrant);
    }
}
