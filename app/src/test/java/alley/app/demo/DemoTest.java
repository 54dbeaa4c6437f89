package alley.app.demo;

import static org.assertj.core.api.Assertions.assertThat;

import alley.app.Alley;
import alley.app.formats.Formats;
import alley.app.lanes.LaneAssignments;
import alley.app.text.Language;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class DemoTest {
    @Test
    void itHasLanesThatBowlAndCompetitionsUnderWayAndLeavesNothingBehind() {
        Path folder;
        try (Demo demo = new Demo(Language.EN);
                Alley alley = Alley.open(demo.folder(), Formats.MODULES)) {
            folder = demo.folder().path();
            IntStream.range(0, 12).forEach(turn -> demo.takeATurn(alley));

            assertThat(alley.assignments().lanes(4))
                    .extracting(LaneAssignments.LaneStatus::held)
                    .containsExactly(true, true, true, false);
            assertThat(alley.assignments()
                            .on("1")
                            .orElseThrow()
                            .match()
                            .player(0)
                            .game()
                            .balls())
                    .isNotEmpty();
            assertThat(alley.competitions().all())
                    .extracting(listed ->
                            alley.competitions().open(listed.id()).competition().published())
                    .containsExactly(0, 7, 7);
        }
        assertThat(folder).doesNotExist();
    }
}
