package alley.competition.core;

import alley.bowling.Match;
import alley.competition.cards.Card;
import alley.competition.cards.Score;
import alley.competition.roster.BowlerId;
import java.util.List;
import java.util.Map;

/** A series on the lanes with a competition's handicaps, and its teams' points if the night ended now. */
public record LiveScore(List<Match> games, List<LiveTeam> teams) {
    /**
     * One team as it stands.
     *
     * @param overruled what counts for those who are bowling, where that is not their game
     * @param provisional the newcomers, whose handicaps are not final
     */
    public record LiveTeam(
            Card card, double points, List<Blind> blind, Map<BowlerId, Score> overruled, List<BowlerId> provisional) {}

    /** An absent or vacant place, and what it scores. */
    public record Blind(BowlerId bowler, Score.ScoreType kind, int pins) {}
}
