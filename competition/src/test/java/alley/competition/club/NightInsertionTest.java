package alley.competition.club;

import static alley.competition.core.Example.bowler;
import static org.assertj.core.api.Assertions.assertThat;

import alley.competition.core.Competition;
import alley.competition.core.Example;
import alley.competition.money.LedgerLine;
import alley.competition.roster.StartsFrom;
import alley.competition.settings.Settings;
import alley.competition.sidegames.PotEntries;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NightInsertionTest {
    private static final LocalDate FORGOTTEN = LocalDate.of(2026, 3, 13);

    private final Example club = new Example()
            .rules(1, Example.club(Settings.NONE))
            .member("a", StartsFrom.START, -1, 10)
            .night(1, 6, "a 150");

    private static List<String> nights(Competition competition) {
        return IntStream.rangeClosed(1, competition.lastSession())
                .mapToObj(night -> competition.date(night).orElseThrow().getDayOfMonth() + ":"
                        + competition.rosterIn(night).get(bowler("a")).handicap())
                .toList();
    }

    @Test
    void aNightThatIsOnlySetUpMovesOnWithItsEntriesPaymentsAndHandicaps() {
        club.night(2, 27, "a")
                .member("a", StartsFrom.session(2), -1, 20)
                .entered(2, "pot", "a")
                .written(LedgerLine.LineType.PAYMENT, 2, "a", 500);
        Competition after = NightInsertion.withNightOn(club.results(), FORGOTTEN);
        assertThat(nights(after)).containsExactly("6:10", "13:10", "27:20");
        assertThat(after.cardsOf(3).get(0).names(bowler("a"))).isTrue();
        assertThat(after.entries().all().keySet()).containsExactly(new PotEntries.PotKey(3, "pot"));
        assertThat(after.ledger().lastSession()).isEqualTo(3);
    }

    @Test
    void aNightThatWasBowledKeepsItsNumberAndItsHandicapDoesNotReachBack() {
        club.night(2, 27, "a 160").member("a", StartsFrom.day(LocalDate.of(2026, 3, 20)), -1, 20);
        Competition after = NightInsertion.withNightOn(club.results(), FORGOTTEN);
        assertThat(nights(after)).containsExactly("6:10", "27:20", "13:10");
        assertThat(after.rosterIn(4).get(bowler("a")).handicap()).isEqualTo(20);
    }

    @Test
    void aLaterDateComesAfterANightThatIsSetUp() {
        assertThat(nights(NightInsertion.withNightOn(club.night(2, 10, "a").results(), FORGOTTEN)))
                .containsExactly("6:10", "10:10", "13:10");
    }
}
