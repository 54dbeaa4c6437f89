package alley.competition.club;

import static java.util.Comparator.comparingInt;

import alley.competition.figures.Bests;
import alley.competition.figures.Ranking;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * One bowler's result on a club night.
 *
 * @param total with the handicap, each game capped
 */
public record ClubRank(int place, BowlerId bowler, Membership membership, List<Integer> games, int total) {
    /** By total, then the lower handicap, then the smaller gap between high and low game. */
    static List<ClubRank> ranked(List<ClubRank> night) {
        Comparator<ClubRank> order = comparingInt(ClubRank::total)
                .reversed()
                .thenComparingInt(ClubRank::handicap)
                .thenComparingInt(ClubRank::gap);
        return Ranking.of(
                night,
                order,
                (rank, place) -> new ClubRank(place, rank.bowler, rank.membership, rank.games, rank.total));
    }

    public int handicap() {
        return membership.handicap();
    }

    public int scratch() {
        return Bests.sum(games);
    }

    private int gap() {
        return Bests.most(games) - Collections.min(games);
    }
}
