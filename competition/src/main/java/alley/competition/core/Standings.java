package alley.competition.core;

import alley.bowling.Match;
import alley.competition.cards.LaneSeries;
import alley.competition.cards.Scorecard;
import alley.competition.figures.AverageAndHandicap;
import alley.competition.figures.BowlerStanding;
import alley.competition.figures.HighList;
import alley.competition.money.FundShare;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Entrant;
import java.util.List;

/** A competition as it stands at the end of a week. */
public interface Standings {
    /** A row of the table that the competition is about. */
    record Placing(Entrant entrant, int place, double score) {}

    int session();

    /** How many weeks have been bowled. */
    int nights();

    List<Placing> placings();

    List<BowlerStanding> bowlers();

    List<HighList> highs();

    /** The table by which the prize fund is shared, with no amounts yet. */
    List<FundShare> fundTable();

    /** What the host should see to before publishing this week. */
    List<Finding> missing();

    /** How a bowler starts the next night. Only a newcomer's average depends on the games of that night. */
    AverageAndHandicap averageAndHandicap(BowlerId bowler, List<Integer> thatNight);

    /** Scores a series of the next night, whose cards are as they stand. */
    LiveScore score(List<Match> games, LaneSeries lanes, List<Scorecard> cards);

    /** The share of nights that a bowler came to, in percent. */
    default int attendance(BowlerStanding bowler) {
        return 100 * bowler.season().nights() / Math.max(1, nights());
    }
}
