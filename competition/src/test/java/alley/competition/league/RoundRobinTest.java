package alley.competition.league;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import alley.competition.cards.Card;
import alley.competition.roster.TeamId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoundRobinTest {
    private static List<TeamId> teams(int size) {
        return IntStream.rangeClosed(1, size).mapToObj(TeamId::new).toList();
    }

    private static List<Pairing> weeks(int size, List<Pairing> earlier, int weeks) {
        RoundRobin schedule = new RoundRobin(teams(size), earlier, 1);
        List<Pairing> all = new ArrayList<>(earlier);
        for (int week = 0; week < weeks; week++) {
            List<Pairing> pairings = schedule.nextWeek();
            assertThat(cards(pairings).map(Card::team)).containsExactlyInAnyOrderElementsOf(teams(size));
            all.addAll(pairings);
        }
        return all;
    }

    private static Stream<Card> cards(List<Pairing> pairings) {
        return pairings.stream().flatMap(pairing -> pairing.cards(1, null).stream());
    }

    private static void assertNoRepeats(List<Pairing> pairings) {
        assertThat(cards(pairings).map(card -> List.of(card.team(), card.opponent())))
                .doesNotHaveDuplicates();
    }

    @Test
    void eachTeamMeetsEveryOtherOnceAndMovesOverTheLanes() {
        for (int size = 3; size <= RoundRobin.MAX_TEAMS; size++) {
            List<Pairing> season = weeks(size, List.of(), size - 1 + size % 2);

            assertNoRepeats(season);
            assertThat(cards(season)
                            .collect(groupingBy(card -> card.team() + " " + (card.lane() + 1) / 2, counting()))
                            .values())
                    .as("%d teams", size)
                    .allMatch(visits -> visits <= 4);
        }
    }

    @Test
    void madeAgainFromWeekThreeItRepeatsNothing() {
        for (int size = 4; size <= 16; size++) {
            assertNoRepeats(weeks(size, weeks(size, List.of(), 2), size - 3 + size % 2));
        }
    }

    @Test
    void whenTwoTeamsJoinTheOthersDoNotMeetAgainAtOnce() {
        for (int size = 4; size <= 16; size += 2) {
            assertNoRepeats(weeks(size + 2, weeks(size, List.of(), 2), size / 2));
        }
    }
}
