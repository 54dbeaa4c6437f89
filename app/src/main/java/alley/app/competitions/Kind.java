package alley.app.competitions;

import alley.app.competitions.words.PlainTable;
import alley.app.competitions.words.StandingsJson;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.Season;
import alley.competition.cards.Scorecard;
import alley.competition.roster.BowlerId;
import java.util.List;
import java.util.Map;
import java.util.Set;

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

    /** The columns of its roster, after the name. */
    List<RosterColumn> rosterColumns();

    /** Whether a roster's handicap stands in for one that is worked out, so that 0 is not the same as none. */
    default boolean worksOutHandicaps() {
        return false;
    }

    /** The columns of its scores file that other formats don't have. */
    default Set<ScoreColumn> scoreColumns() {
        return Set.of();
    }

    /** What a bowler's row of a scores file says of a week's sitting. */
    default Map<ScoreColumn, String> sittingCells(Season season, int week, BowlerId bowler) {
        return Map.of();
    }

    /** A week's cards as a scores file has them. */
    List<Scorecard> exported(Season season, int week);

    /** Puts a sheet's rows on cards. With merge, all that they don't name stays. */
    void store(Editing editing, SheetRows rows, boolean merge);

    /** Whether it goes on from one season to the next. */
    default boolean hasSeasons() {
        return true;
    }
}
