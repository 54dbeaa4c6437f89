package alley.app.records;

import static org.assertj.core.api.Assertions.assertThat;

import alley.app.text.Language;
import alley.bowling.Ball;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Rules;
import alley.bowling.notation.Marks;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class OddsTextTest {
    private static final Player KIM = Player.of("Kim");
    private static final String DONE = "-- --";

    /** A match in which each line has eight empty frames, and then these. */
    private static Match match(Rules rules, List<Player> players, String... endings) {
        Match match = Match.start(rules, players);
        for (int player = 0; player < endings.length; player++) {
            for (Ball ball : Marks.read(rules, ("-".repeat(rules.ballsPerFrame()) + " ").repeat(8) + endings[player])
                    .balls()) {
                match = match.roll(player, ball);
            }
        }
        return match;
    }

    private static String words(Match match) {
        return OddsText.need(match, Language.EN).orElse("");
    }

    private static String chasing(int score, String ending) {
        return words(match(Rules.TENPIN, List.of(Player.of("Lee").withHandicap(score), KIM), DONE, ending));
    }

    @Test
    void theLastBowlerIsToldTheLeastThatWins() {
        assertThat(chasing(0, "--")).isEqualTo("Kim needs 1 pin to win.");
        assertThat(chasing(9, "--")).isEqualTo("Kim needs a spare to win.");
        assertThat(chasing(16, "--")).isEqualTo("Kim needs a spare and 7 to win.");
        assertThat(chasing(26, "--")).isEqualTo("Kim needs two strikes and 7 to win.");
        assertThat(chasing(26, "-- X")).isEqualTo("Kim needs a strike and 7 to win.");
        assertThat(chasing(30, "--")).isEqualTo("Kim needs three strikes to tie.");
        assertThat(chasing(59, "")).isEqualTo("Kim needs four strikes to win.");
    }

    @Test
    void oneWayAmongSeveralIsNotCalledANeed() {
        assertThat(chasing(17, "9/")).isEqualTo("For Kim, 4 with the next ball would be enough to win.");
        assertThat(chasing(34, "9/")).isEqualTo("For Kim, a strike and 5 would be enough to win.");
    }

    @Test
    void nothingIsSaidEarlyAloneOrWhenTheMatchIsDecided() {
        assertThat(words(Match.start("Kim", "Lee"))).isEmpty();
        assertThat(words(match(Rules.TENPIN, List.of(KIM), "--"))).isEmpty();
        assertThat(chasing(31, "--")).isEmpty();
        assertThat(chasing(8, "9-")).isEmpty();
        assertThat(chasing(5, "")).isEmpty();
    }

    @Test
    void aRivalWhoIsStillToBowlMustBeShutOut() {
        assertThat(words(match(Rules.TENPIN, List.of(KIM.withHandicap(25), Player.of("Lee")), "--", "--")))
                .isEqualTo("Kim needs 6 pins to be sure of winning.");
    }

    @Test
    void anAnchormanBowlsForTheTeam() {
        Match match = match(
                Rules.TENPIN,
                List.of(
                        Player.of("Lee").inTeam("Blue").withHandicap(35),
                        Player.of("Park").inTeam("Red"),
                        KIM.inTeam("Red")),
                DONE,
                "-- 9-",
                "-- X");
        assertThat(words(match)).isEqualTo("Kim needs a strike and 7 for Red to win.");
        assertThat(OddsText.need(match, Language.KO)).contains("Kim, Red 승리까지 스트라이크 + 7핀 필요");
    }

    @Test
    void aBakerLineGoesByItsTeam() {
        Player red = Player.baker("Red", List.of(Bowler.named("Park"), Bowler.named("Choi")));
        assertThat(words(match(Rules.TENPIN, List.of(KIM.withHandicap(9), red), DONE, "--")))
                .isEqualTo("Red needs a spare to win.");
    }

    @Test
    void tenPinsInThreeBallsNeedNoSpare() {
        assertThat(words(match(Rules.DUCKPIN, List.of(Player.of("Lee").withHandicap(9), KIM), "--- ---", "---")))
                .isEqualTo("Kim needs 10 pins to win.");
    }

    @Test
    void onlyWhatIsCertainIsRoundedToNoneOrAll() {
        assertThat(DoubleStream.of(0, 1e-9, 0.5, 0.999, 1).mapToObj(OddsText::percent))
                .containsExactly("0%", "<1%", "50%", ">99%", "100%");
    }
}
