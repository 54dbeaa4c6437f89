package alley.competition.money;

import alley.competition.roster.BowlerId;
import alley.competition.roster.Entrant;
import java.util.ArrayList;
import java.util.List;

/**
 * What a team or a bowler gets of the season's prize fund.
 *
 * @param place 0 for a member who bowled too seldom to have one
 * @param bowlers who share it equally
 * @param each what each of them gets
 */
public record FundShare(Entrant entrant, int place, double points, List<BowlerId> bowlers, long each) {
    /** The shares of a table whose amounts are still 0. Each bowler's is rounded once. */
    public static List<FundShare> of(List<FundShare> table, Fees fees) {
        PrizeRounding rounding = fees.rounding();
        List<PrizeRounding.Pool> pools = PrizeRounding.pools(
                table.stream().map(FundShare::place).toList(), fees.fund().byPlace());
        long allQuarters =
                Math.max(1, table.stream().mapToLong(FundShare::quarters).sum());
        List<FundShare> shares = new ArrayList<>();
        for (FundShare row : table) {
            PrizeRounding.Pool pool = pools.get(shares.size());
            long overBoth = pool.amount() * allQuarters + fees.fund().byPoints() * row.quarters() * pool.tied();
            shares.add(new FundShare(
                    row.entrant,
                    row.place,
                    row.points,
                    row.bowlers,
                    rounding.share(overBoth, 1, allQuarters * pool.tied() * row.bowlers.size())));
        }
        return shares;
    }

    /** A split half point is a quarter, which is the least there is. */
    private long quarters() {
        return Math.round(4 * points);
    }

    public long total() {
        return each * bowlers.size();
    }
}
