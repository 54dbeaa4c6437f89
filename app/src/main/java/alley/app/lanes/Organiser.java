package alley.app.lanes;

import alley.app.store.Sql;
import alley.app.text.Message;
import alley.bowling.Match;
import java.util.List;
import java.util.Optional;

/** Whoever runs some of the series on the lanes, as a league does, and so supplies their handicaps and points. */
public interface Organiser {
    /**
     * What holds for a series that is someone's.
     *
     * @param games the series' games, with the organiser's handicaps
     * @param gamesANight how many of them count. In those, no scorer may change a handicap.
     * @param onPair whether its teams are on both lanes of a pair
     */
    record Terms(List<Match> games, int gamesANight, boolean onPair, List<TeamNote> notes) {}

    /** A team's points as they stand, and what else a board should say of it. */
    record TeamNote(String team, Message points, List<Message> remarks) {}

    Optional<Terms> termsOf(Sql sql, String seriesId, List<Match> games);

    /** What its terms would say, without the work of scoring it. */
    boolean isOnPair(Sql sql, String seriesId);

    /** Whether it has entered this bowler in the series, and so keeps a handicap and entries for them. */
    boolean hasEntered(Sql sql, String seriesId, long bowler);

    /** It is empty for a series that nobody organises. */
    Optional<String> nameOf(Sql sql, String seriesId);

    /** The id of the bowler whom it knows by this name, who may have a namesake elsewhere. */
    Optional<Long> bowlerCalled(Sql sql, String seriesId, String name);

    /** Is told, in the same transaction, of a change that may have altered a finished game or a line-up. */
    void follow(Sql sql, String seriesId);
}
