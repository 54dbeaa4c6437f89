package alley.app.lanes;

import alley.app.store.Sql;
import alley.app.text.Message;
import alley.bowling.Match;
import java.util.List;
import java.util.Optional;

/** Connects the lanes to the competitions, which supply the handicaps and points for the series that they run. */
public interface Organiser {
    /**
     * A competition's terms for a series.
     *
     * @param games the series' games, with the competition's handicaps
     * @param gamesANight how many games count. Scorers cannot change handicaps in those games.
     * @param onPair whether the teams use both lanes of a pair
     */
    record CompetitionTerms(List<Match> games, int gamesANight, boolean onPair, List<TeamNote> notes) {}

    /** A team's current points, and other remarks about the team for the scoreboard. */
    record TeamNote(String team, Message points, List<Message> remarks) {}

    Optional<CompetitionTerms> termsOf(Sql sql, String seriesId, List<Match> games);

    /** Returns {@link CompetitionTerms#onPair} without the cost of scoring the series. */
    boolean isOnPair(Sql sql, String seriesId);

    /** Returns whether the competition has entered the bowler in the series, and so keeps the bowler's scores. */
    boolean hasEntered(Sql sql, String seriesId, long bowler);

    /** Returns the name of the series' competition, or empty if the series has no competition. */
    Optional<String> nameOf(Sql sql, String seriesId);

    /** Finds the id of the competition's bowler with the given name, who may have a namesake elsewhere. */
    Optional<Long> bowlerCalled(Sql sql, String seriesId, String name);

    /** Is called, in the same transaction, after a change that may have altered a finished game or a line-up. */
    void follow(Sql sql, String seriesId);
}
