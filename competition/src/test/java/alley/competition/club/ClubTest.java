package alley.competition.club;

import static alley.competition.core.Example.name;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import alley.competition.cards.Card;
import alley.competition.core.Billing;
import alley.competition.core.CardWarning;
import alley.competition.core.Example;
import alley.competition.money.MoneySettings;
import alley.competition.roster.BowlerId;
import alley.competition.roster.StartsFrom;
import alley.competition.settings.CommonSettings;
import alley.competition.settings.Settings;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClubTest {
    private static final Club RULES = new Club(Settings.NONE.with(CommonSettings.GAMES, 2));

    private final Example club =
            new Example().rules(1, RULES).member("a", StartsFrom.START, -1, 0).member("b", StartsFrom.START, -1, 0);

    private void lane(int night, int lane, String... rows) {
        club.card(Card.ofLane(night, lane, LocalDate.of(2026, night, 10), lane), rows);
    }

    private List<String> night(int number) {
        return RULES.standings(club.results(), number).night().ranks().stream()
                .map(rank -> name(rank.bowler()) + " " + rank.total())
                .toList();
    }

    @Test
    void eachGameIsCappedAndTiesGoByHandicapAndThenByGap() {
        club.member("h", StartsFrom.START, -1, 20).member("m", StartsFrom.START, -1, -5);
        lane(1, 1, "h 290 80", "a 150 250", "b 190 210", "m 205 205", "g 300 300");

        assertThat(night(1)).containsExactly("g 600", "m 400", "b 400", "a 400", "h 400");
        assertThat(club.results().standings(1).bowlers())
                .extracting(each -> name(each.bowler()))
                .containsExactly("m", "a", "b", "h");
    }

    @Test
    void aHandicapHoldsFromItsDayOrItsNight() {
        club.member("a", StartsFrom.day(LocalDate.of(2026, 2, 1)), -1, 10).member("a", StartsFrom.session(3), -1, 20);
        IntStream.rangeClosed(1, 3).forEach(night -> lane(night, 1, "a 100 100"));

        assertThat(List.of(night(1), night(2), night(3)))
                .containsExactly(List.of("a 200"), List.of("a 220"), List.of("a 240"));
    }

    @ParameterizedTest
    @CsvSource({"50,a", "0,b"})
    void aSeasonPrizeNeedsAttendanceAtTheWholeSeasonsNights(int percent, String winner) {
        Settings fund = Settings.NONE
                .with(MoneySettings.PRIZES, 50_000)
                .with(MoneySettings.POINT_FUND, 600)
                .with(ClubSettings.PRIZE_ATTENDANCE, percent);
        club.rules(1, Example.club(fund))
                .change(all -> all.withRoster(all.roster().subList(0, 1)))
                .member("b", StartsFrom.session(5), -1, 0);
        IntStream.rangeClosed(1, 4).forEach(night -> lane(night, 1, "a 200"));
        lane(5, 1, "a 200", "b 201");
        assertThat(Billing.fundShares(club.results(), 5))
                .extracting(share -> name(share.entrant()) + " " + share.each())
                .containsExactlyElementsOf(
                        winner.equals("a") ? List.of("a 50500", "b 100") : List.of("b 50100", "a 500"));
    }

    @Test
    void aBlankIsMissing() {
        lane(1, 1, "a 100", "b none 100");

        assertThat(club.results().standings(1).missing())
                .extracting(CardWarning::kind, each -> name(each.bowler()), CardWarning::game)
                .containsExactly(
                        tuple(CardWarning.CardWarningType.NO_SCORE, "a", 2),
                        tuple(CardWarning.CardWarningType.SAT_OUT, "b", 1));
    }

    @Test
    void aMemberOnTwoLanesCountsOnce() {
        lane(1, 1, "a 160 none", "b 100 none");
        lane(1, 2, "a 180 181", "b none 101");

        assertThat(night(1)).containsExactly("a 361", "b 201");
        assertThat(club.results().faults(1))
                .extracting(CardWarning::kind, each -> name(each.bowler()))
                .containsExactly(tuple(CardWarning.CardWarningType.TWICE, "a"));
    }

    @Test
    void teamsAreDealtFromTheTopTurningAtEachEnd() {
        List<BowlerId> bowlers =
                Stream.of("abcdefghij".split("", 10)).map(Example::bowler).toList();
        assertThat(SnakeDraft.deal(bowlers, SnakeDraft.teamsFor(10, 4)))
                .extracting(team -> team.stream().map(Example::name).collect(Collectors.joining()))
                .containsExactly("afg", "beh", "cdij");
    }
}
