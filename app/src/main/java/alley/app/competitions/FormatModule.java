package alley.app.competitions;

import alley.app.competitions.columns.FileColumn;
import alley.app.competitions.columns.RosterField;
import alley.app.competitions.rules.FormatRules;
import alley.app.competitions.words.Labels;
import alley.app.competitions.words.StandingsJson;
import alley.app.tables.Table;
import alley.app.text.Message;
import alley.competition.cards.Scorecard;
import alley.competition.core.Competition;
import alley.competition.core.Results;
import alley.competition.roster.BowlerId;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** What the app needs of a format beyond its rules. Each format has one, in its own package. */
public interface FormatModule {
    FormatRules rules();

    default String name() {
        return rules().name();
    }

    /** The table that the competition is about. */
    Table<?> ranking(CompetitionSnapshot snapshot, int session);

    Table<?> bowlers(CompetitionSnapshot snapshot, int session);

    StandingsJson json(CompetitionSnapshot snapshot, int session);

    /** Returns the last session that is planned. */
    default int lastSession(Competition competition) {
        return competition.lastSession();
    }

    /** The columns of its roster, after the name. */
    List<RosterField> rosterFields();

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
    default Map<FileColumn, String> sessionCells(Results results, int session, BowlerId bowler) {
        return Map.of();
    }

    /** A week's cards as a scores file has them. */
    default List<Scorecard> exported(Results results, int session) {
        return results.counted(session);
    }

    /** Whether a new date in a sheet is a week of its own. Otherwise it is the day on which the next scheduled week was bowled. */
    default boolean hasASessionForEachDate() {
        return false;
    }

    /** Adds a session for a date in an imported file, where each date is a session of its own. */
    default Competition withSessionOn(Results results, LocalDate date) {
        return results.competition();
    }

    /** Puts a sheet's rows on cards. With merge, all that they don't name stays. */
    void store(CompetitionDraft draft, ImportedScores rows, boolean merge);

    /** Follows an event to its new name. */
    default void renamed(CompetitionDraft draft, String was, String name) {}

    /** What is wrong with a season beyond its cards. A change may not bring one of these in. */
    default List<Message> faults(Results results, Labels labels) {
        return List.of();
    }

    /** What the host must decide before the results can be trusted, by the week that it is about. */
    default Map<Integer, Message> questions(Results results, Labels labels) {
        return Map.of();
    }

    /** Whether the roster's averages are the host's to set, and are not last season's. */
    default boolean hostSetsAverages() {
        return false;
    }
}
