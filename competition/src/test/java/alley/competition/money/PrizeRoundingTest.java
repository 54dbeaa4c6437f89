package alley.competition.money;

import static org.assertj.core.api.Assertions.assertThat;

import alley.competition.figures.Ranking;
import alley.competition.roster.BowlerId;
import alley.competition.roster.TeamId;
import alley.competition.settings.Settings;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class PrizeRoundingTest {
    @Test
    void thoseWhoTiePoolThePlacesThatTheyCover() {
        List<Long> prizes = List.of(10_000L, 6_000L, 4_000L);
        assertThat(new PrizeRounding(100, false).byPlace(List.of(1, 2, 2, 2, 5), prizes))
                .containsExactly(10_000L, 3_300L, 3_300L, 3_300L, 0L);
        assertThat(new PrizeRounding(100, true).byPlace(List.of(1, 2, 2, 2, 5), prizes))
                .containsExactly(10_000L, 3_400L, 3_400L, 3_400L, 0L);
    }

    @Property(seed = "15", tries = 300)
    void aFundPaysNoMoreThanItHoldsAndLeavesOnlyWhatRoundingDoes(
            @ForAll @Size(min = 1, max = 12) List<@IntRange(min = 1, max = 9) Integer> points,
            @ForAll @IntRange(min = 1, max = 500) int unit) {
        List<FundShare> table = Ranking.of(
                points.stream()
                        .map(each ->
                                new FundShare(TeamId.NONE, 0, each / 2.0, Collections.nCopies(3, BowlerId.NOBODY), 0))
                        .toList(),
                Comparator.comparingDouble(FundShare::points).reversed(),
                (row, place) -> new FundShare(row.entrant(), place, row.points(), row.bowlers(), 0));
        Fees fees = Fees.from(Settings.NONE
                .with(MoneySettings.UNIT, unit)
                .with(MoneySettings.PRIZES, 50_000)
                .with(MoneySettings.POINT_FUND, 123_457));
        List<FundShare> shares = FundShare.of(table, fees);
        assertThat(shares)
                .allMatch(share -> share.each() % unit == 0)
                .extracting(FundShare::each)
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(fees.fund().total()
                        - shares.stream().mapToLong(FundShare::total).sum())
                .isBetween(0L, 5L * unit * shares.size());
    }
}
