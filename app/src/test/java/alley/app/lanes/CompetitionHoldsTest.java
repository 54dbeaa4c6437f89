package alley.app.lanes;

import static org.assertj.core.api.Assertions.assertThat;

import alley.app.Alley;
import alley.app.competitions.Secretary;
import alley.app.formats.Formats;
import alley.app.store.DataFolder;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How long a competition's series keeps its lanes. */
class CompetitionHoldsTest {
    @TempDir
    Path data;

    private List<String> heldAfter(Secretary host, int minutes) {
        Clock later = Clock.offset(host.alley().assignments().clock(), Duration.ofMinutes(minutes));
        try (Alley alley = Alley.open(DataFolder.of(data), Formats.MODULES, later, () -> {})) {
            return alley.assignments().lanes(2).stream()
                    .limit(2)
                    .filter(LaneAssignments.LaneStatus::held)
                    .map(LaneAssignments.LaneStatus::name)
                    .toList();
        }
    }

    @Test
    void aLeagueKeepsItsPairBetweenTheNightsGamesAndFreesItSoonAfterTheLast() {
        try (Secretary host = Secretary.ofLeague(data, "")) {
            host.start(1);
            Scoreboard game = host.finish(host.board(1, 1));
            assertThat(game.organisedGames()).isGreaterThan(1);
            while (game.stored().number() < game.organisedGames()) {
                assertThat(heldAfter(host, 45)).containsExactly("1", "2");
                game = host.finish(host.next(game));
            }
            assertThat(heldAfter(host, 4)).containsExactly("1", "2");
            assertThat(heldAfter(host, 6)).isEmpty();
        }
    }
}
