package alley.wings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WingsQuestTest {
    @ParameterizedTest
    @CsvSource({"false,false,false", "false,true,false", "true,false,false", "true,true,true"})
    void bonusPoints(boolean powerUp, boolean eagle, boolean expected) {
        assertThat(WingsQuest.bonusPoints(powerUp, eagle)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"false,false,false", "false,true,true", "true,false,true", "true,true,true"})
    void score(boolean powerUp, boolean seed, boolean expected) {
        assertThat(WingsQuest.score(powerUp, seed)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"false,false,false", "false,true,true", "true,false,false", "true,true,false"})
    void lose(boolean powerUp, boolean eagle, boolean expected) {
        assertThat(WingsQuest.lose(powerUp, eagle)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "false,false,false,false",
        "false,false,true,false",
        "false,true,false,false",
        "false,true,true,false",
        "true,false,false,true",
        "true,false,true,false",
        "true,true,false,true",
        "true,true,true,true"
    })
    void win(boolean allSeeds, boolean powerUp, boolean eagle, boolean expected) {
        assertThat(WingsQuest.win(allSeeds, powerUp, eagle)).isEqualTo(expected);
    }
}
