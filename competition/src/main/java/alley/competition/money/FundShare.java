package alley.competition.money;

import alley.competition.money.PrizeRounding.TiedPrize;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Entrant;
import java.util.ArrayList;
import java.util.List;

/**
 * A team's or a bowler's share of the season's prize fund.
 *
 * @param place 0 for a member who bowled too seldom to be ranked
 * @param bowlers the bowlers who split the share equally
 * @param each the amount that each of the bowlers gets
 */
public record FundShare(Entrant entrant, int place, double points, List<BowlerId> bowlers, long each) {
    /** Fills in a table's amounts. The prizes by place and by points are added first, and rounded only once. */
    public static List<FundShare> of(List<FundShare> table, Fees fees) {
        PrizeRounding rounding = fees.rounding();
        List<Integer> places = table.stream().map(FundShare::place).toList();
        List<TiedPrize> pools = PrizeRounding.pools(places, fees.fund().byPlace());
        long allQuarters =
                Math.max(1, table.stream().mapToLong(FundShare::quarters).sum());
        List<FundShare> shares = new ArrayList<>();
        for (FundShare row : table) {
            TiedPrize pool = pools.get(shares.size());
            long numerator = pool.amount() * allQuarters + fees.fund().byPoints() * row.quarters() * pool.tied();
            long each = rounding.share(numerator, 1, allQuarters * pool.tied() * row.bowlers.size());
            shares.add(new FundShare(row.entrant, row.place, row.points, row.bowlers, each));
        }
        return shares;
    }

    /** Returns the points in quarters. A tied half point is a quarter, so the result is exact. */
    private long quarters() {
        return Math.round(4 * points);
    }

    public long total() {
        return each * bowlers.size();
    }
}
