package alley.wings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    private static final Level LEVEL = Level.read("name: 시험\n#######\n#B. .o#\n# ### #\n#G.E.A#\n#######");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'#..#'|NO_BIRD|1|1", "'#B.B'|SECOND_BIRD|1|4", "'#B#'|NO_SEEDS|1|1",
                        "'name: x;####;B.#.'|UNREACHABLE_SEED|3|4",
                "'B.;.?'|UNKNOWN_CHARACTER|2|2", "'sped: 3;B.'|UNKNOWN_SETTING|1|1", "'speed: 99;B.'|BAD_SETTING|1|7",
                        "'B.EEEEEEEEEEEEEEEEE'|TOO_MANY_EAGLES|1|19"
            })
    void aBadLevelIsRefusedWithItsPlace(String text, Fault.Code code, int line, int column) {
        Fault fault = catchThrowableOfType(Fault.class, () -> Level.read(text.replace(';', '\n')));
        assertThat(List.of(fault.code(), fault.line(), fault.column())).containsExactly(code, line, column);
    }

    @Test
    void aLevelIsTheSameHoweverItWasSaved() {
        assertThat(Level.read("\uFEFF\r\n" + LEVEL.toString().replace("\n", " \r\n") + "\r\n"))
                .isEqualTo(LEVEL);
    }

    @Property(seed = "4", tries = 100)
    void anyGameComesBackFromItsText(
            @ForAll @net.jqwik.api.constraints.Size(max = 300) List<Input> inputs,
            @ForAll @net.jqwik.api.constraints.IntRange(max = 999_999_999) int seed) {
        Replay replay = Replay.of(LEVEL, seed, inputs);
        Replay read = Replay.read(replay.toString().replace("\n", "\r\n"));
        assertThat(read.play().result()).isEqualTo(replay.recorded());
        assertThat(read.inputs()).isEqualTo(inputs.subList(0, replay.recorded().ticks()));
    }

    @Test
    void anotherEnginesReplayOpensWithItsResult() {
        Replay replay = Replay.read(
                "Wings Quest replay\nengine: 7\noutcome: won\nseeds: 4\nscore: 290\nbonuses: 1\nticks: 50\nwind: 3\n\n~B~");
        assertThat(replay.recorded()).hasToString("won 4 290 1 50");
        assertThat(catchThrowableOfType(Fault.class, replay::play).code()).isEqualTo(Fault.Code.OTHER_ENGINE);
    }

    @Test
    void anEndlessReplayIsRefusedBeforeItIsPlayed() {
        String text = Replay.of(LEVEL, 0, List.of(Input.UP)).toString().replace("inputs: U", "inputs: 999999999U");
        assertThat(catchThrowableOfType(Fault.class, Replay.read(text)::play).code())
                .isEqualTo(Fault.Code.TOO_LONG);
    }

    @Test
    void theAutopilotGivesUpOnALevelThatCannotBeWon() {
        assertThat(Autopilot.solve(Level.read("eagle-speed: 0\n#B E .#"), 0)).isEmpty();
    }
}
