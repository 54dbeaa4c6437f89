package alley.app.competitions;

import alley.app.competitions.columns.FileColumn;
import alley.app.competitions.columns.RosterField;
import alley.app.competitions.rules.FormatRules;
import alley.app.competitions.words.Labels;
import alley.app.competitions.words.StandingsJson;
import alley.app.tables.Table;
import alley.app.text.Message;
import alley.competition.Competition;
import alley.competition.Season;
import alley.competition.cards.Scorecard;
import alley.competition.roster.BowlerId;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** What the app needs of a format beyond its rules. Each format has one, in its own package. */
public interface Kind {
    FormatRules rules();

    default String name() {
        return rules().name();
    }

    /** The table that the competition is about. */
    Table<?> ranking(Opened opened, int week);

    Table<?> bowlers(Opened opened, int week);

    StandingsJson json(Opened opened, int week);

    /** Returns the last session that is planned. */
    default int lastWeek(Competition competition) {
        return competition.lastWeek();
    }

    /** The columns of its roster, after the name. */
    List<RosterField> rosterColumns();

    /** Returns more columns that a roster file may have. A club accepts a league's roster, and a league a club's. */
    default List<FileColumn> otherRosterColumns() {
        return List.of(FileColumn.FROM, FileColumn.TEAM, RosterField.HANDICAP.column(), RosterField.GUEST.column());
    }

    default String rosterFileName() {
        return "roster.csv";
    }

    /** Whether an imported roster removes the bowlers whom it does not name, unless the host asks to merge. */
    default boolean importReplacesRoster() {
        return false;
    }

    /** Whether a roster's handicap stands in for one that is worked out, so that 0 is not the same as none. */
    default boolean worksOutHandicaps() {
        return false;
    }

    /** The columns of its scores file that other formats don't have. */
    default List<FileColumn> scoreColumns() {
        return List.of();
    }

    /** What a bowler's row of a scores file says of a week's sitting. */
    default Map<FileColumn, String> sittingCells(Season season, int week, BowlerId bowler) {
        return Map.of();
    }

    /** A week's cards as a scores file has them. */
    default List<Scorecard> exported(Season season, int week) {
        return season.counted(week);
    }

    /** Whether a new date in a sheet is a week of its own. Otherwise it is the day on which the next scheduled week was bowled. */
    default boolean hasAWeekForEachDate() {
        return false;
    }

    /** Adds a session for a date in an imported file, where each date is a session of its own. */
    default Competition withSessionOn(Season season, LocalDate date) {
        return season.competition();
    }

    /** Puts a sheet's rows on cards. With merge, all that they don't name stays. */
    void store(Editing editing, SheetRows rows, boolean merge);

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
