package alley.app.cli.competitions;

import static org.assertj.core.api.Assertions.assertThat;

import alley.app.Run;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RosterOptionHelpTest {
    @ParameterizedTest
    @ValueSource(strings = {"tournament", "league"})
    void theHelpGivesBothNamesOfTheRosterOption(String command) {
        assertThat(Run.of("", command, "import", "--help").out()).contains("--roster FILE, --bowlers FILE");
    }
}
