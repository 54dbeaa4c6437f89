package alley.bowling.league;

import static java.util.Comparator.comparingInt;

import java.util.Collections;
import java.util.List;

/**
 * One bowler's result on a club night.
 *
 * @param total with the handicap, each game capped
 */
public record ClubRank(int place, Member member, List<Integer> games, int total) {
    /** By total, then the lower handicap, then the smaller gap between high and low game. */
    public static List<ClubRank> of(Standings standings) {
        List<ClubRank> night = standings.recaps().stream()
                .flatMap(recap -> recap.card().lines().stream())
                .filter(line -> !line.bowled().isEmpty())
                .map(line -> {
                    Member member = standings.bowler(line.bowler()).member();
                    return new ClubRank(
                            0,
                            member,
                            line.bowled(),
                            line.bowled().stream()
                                    .mapToInt(game -> standings.settings().withHandicap(game, member.handicap()))
                                    .sum());
                })
                .toList();
        return Places.of(
                night,
                comparingInt(ClubRank::total)
                        .reversed()
                        .thenComparingInt(rank -> rank.member().handicap())
                        .thenComparingInt(ClubRank::gap),
                (rank, place) -> new ClubRank(place, rank.member(), rank.games(), rank.total()));
    }

    public int scratch() {
        return Bests.sum(games);
    }

    private int gap() {
        return Bests.most(games) - Collections.min(games);
    }
}
