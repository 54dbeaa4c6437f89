package alley.competition.money;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a competition charges and pays.
 *
 * @param currency its ISO 4217 code
 * @param tickedFines the fines that no score shows, by name, in the host's order
 */
public record Fees(
        String currency, Sharing sharing, Dues dues, Nightly nightly, Map<String, Long> tickedFines, Fund fund) {
    public static final Fees NONE = new Fees(
            "USD",
            new Sharing(1, false),
            new Dues(0, 0, 0, 0),
            new Nightly(0, 0, 0),
            Map.of(),
            new Fund(List.of(), 0, 0));

    public record Dues(long weekly, long monthly, long yearly, long game) {}

    /** What a club's awards pay, and its fines for bowling below the base. */
    public record Nightly(long award, long fine, long heavyFine) {}

    /**
     * The season's prizes.
     *
     * @param byPlace from first place down
     * @param byPoints an amount that is shared by points
     * @param attendance the percent of a club's regular nights that a member must have bowled to win a prize by place
     */
    public record Fund(List<Long> byPlace, long byPoints, int attendance) {
        public Fund {
            byPlace = List.copyOf(byPlace);
        }

        public long total() {
            return Sharing.sum(byPlace) + byPoints;
        }
    }

    public Fees {
        tickedFines = Collections.unmodifiableMap(new LinkedHashMap<>(tickedFines));
    }

    public Fees with(Sharing other) {
        return new Fees(currency, other, dues, nightly, tickedFines, fund);
    }
}
