package alley.app.competitions;

import alley.app.competitions.words.Labels;
import alley.app.competitions.words.StandingsJson;
import alley.app.tables.Table;
import alley.app.text.Message;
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
    Table<?> ranking(Opened opened, int week);

    Table<?> bowlers(Opened opened, int week);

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

    /** Whether a new date in a sheet is a week of its own. Otherwise it is the day on which the next scheduled week was bowled. */
    default boolean hasAWeekForEachDate() {
        return false;
    }

    /** Puts a sheet's rows on cards. With merge, all that they don't name stays. */
    void store(Editing editing, SheetRows rows, boolean merge);

    /** The names of its own events that a bowler can choose to enter. */
    default List<String> optionalEvents(Format format) {
        return List.of();
    }

    /** Follows an event to its new name. */
    default void renamed(Editing editing, String was, String name) {}

    /** What is wrong with a season beyond its cards. A change may not bring one of these in. */
    default List<Message> faults(Season season, Labels labels) {
        return List.of();
    }

    /** What the host must decide before the results can be trusted, by the week that it is about. */
    default Map<Integer, Message> questions(Season season, Labels labels) {
        return Map.of();
    }

    /** Whether the roster's averages are the host's to set, and are not last season's. */
    default boolean hostSetsAverages() {
        return false;
    }
}
