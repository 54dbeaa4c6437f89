package alley.competition.club;

import static alley.competition.Example.bowler;
import static org.assertj.core.api.Assertions.assertThat;

import alley.competition.Competition;
import alley.competition.Example;
import alley.competition.money.Entry;
import alley.competition.roster.Since;
import alley.competition.settings.Settings;
import alley.competition.side.Entries;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NightInsertionTest {
    private static final LocalDate FORGOTTEN = LocalDate.of(2026, 3, 13);

    private final Example club = new Example()
            .rules(1, Example.club(Settings.NONE))
            .member("a", Since.START, -1, 10)
            .night(1, 6, "a 150");

    private static List<String> nights(Competition competition) {
        return IntStream.rangeClosed(1, competition.lastWeek())
                .mapToObj(night -> competition.date(night).orElseThrow().getDayOfMonth() + ":"
                        + competition.rosterIn(night).get(bowler("a")).handicap())
                .toList();
    }

    @Test
    void aNightThatIsOnlySetUpMovesOnWithItsEntriesPaymentsAndHandicaps() {
        club.night(2, 27, "a")
                .member("a", Since.week(2), -1, 20)
                .entered(2, "pot", "a")
                .written(Entry.Kind.PAYMENT, 2, "a", 500);
        Competition after = NightInsertion.withNightOn(club.season(), FORGOTTEN);
        assertThat(nights(after)).containsExactly("6:10", "13:10", "27:20");
        assertThat(after.week(3).get(0).names(bowler("a"))).isTrue();
        assertThat(after.entries().all().keySet()).containsExactly(new Entries.Key(3, "pot"));
        assertThat(after.ledger().lastWeek()).isEqualTo(3);
    }

    @Test
    void aNightThatWasBowledKeepsItsNumberAndItsHandicapDoesNotReachBack() {
        club.night(2, 27, "a 160").member("a", Since.day(LocalDate.of(2026, 3, 20)), -1, 20);
        Competition after = NightInsertion.withNightOn(club.season(), FORGOTTEN);
        assertThat(nights(after)).containsExactly("6:10", "27:20", "13:10");
        assertThat(after.rosterIn(4).get(bowler("a")).handicap()).isEqualTo(20);
    }

    @Test
    void aLaterDateComesAfterANightThatIsSetUp() {
        assertThat(nights(NightInsertion.withNightOn(club.night(2, 10, "a").season(), FORGOTTEN)))
                .containsExactly("6:10", "10:10", "13:10");
    }
}
