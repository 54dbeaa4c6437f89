package alley.app.competitions;

import alley.app.competitions.words.PlainTable;
import alley.app.competitions.words.StandingsJson;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.Season;
import alley.competition.cards.Scorecard;
import java.util.List;

/** What the app needs of a format beyond its rules. Each format has one, in its own package. */
public interface Kind {
    /** As {@link Format#kind} has it. */
    String name();

    /** The table that the competition is about. */
    PlainTable ranking(Opened opened, int week);

    PlainTable bowlers(Opened opened, int week);

    StandingsJson json(Opened opened, int week);

    /** The last week that is planned. */
    int lastWeek(Competition competition);

    /** The columns of its roster file, after the name. */
    List<String> rosterColumns();

    /** A week's cards as a scores file has them. */
    List<Scorecard> exported(Season season, int week);

    /** Puts a sheet's rows on cards. With merge, all that they don't name stays. */
    void store(Editing editing, SheetRows rows, boolean merge);
}
