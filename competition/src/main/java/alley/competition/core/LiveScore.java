package alley.competition.core;

import alley.bowling.Match;
import alley.competition.cards.Card;
import alley.competition.cards.Score;
import alley.competition.roster.BowlerId;
import java.util.List;
import java.util.Map;

/** A series on the lanes with a competition's handicaps, and the teams' points if the session ended now. */
public record LiveScore(List<Match> games, List<LiveTeam> teams) {
    /**
     * One team's state during a live series.
     *
     * @param overruled the score that counts for each bowler whose game on the lanes does not count
     * @param provisional the new bowlers, whose handicaps are not final
     */
    public record LiveTeam(
            Card card, double points, List<Blind> blind, Map<BowlerId, Score> overruled, List<BowlerId> provisional) {}

    /** The blind score of an absent bowler, or the score of a vacancy. */
    public record Blind(BowlerId bowler, Score.ScoreType kind, int pins) {}
}
