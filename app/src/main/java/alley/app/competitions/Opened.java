package alley.app.competitions;

import alley.app.competitions.words.Labels;
import alley.competition.Competition;
import alley.competition.Season;
import alley.competition.log.Log;
import java.util.List;

/**
 * A competition as it was at one moment, for one reader.
 *
 * @param waiting the published weeks in which the lanes have changed since
 */
public record Opened(long id, Log log, Season season, Labels labels, Kind kind, List<Integer> waiting) {
    public Competition competition() {
        return season.competition();
    }

    public String name() {
        return competition().name();
    }

    public int lastWeek() {
        return kind.lastWeek(competition());
    }
}
