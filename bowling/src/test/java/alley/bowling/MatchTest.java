package alley.bowling;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MatchTest {
    /** Who throws the next balls, if each is a strike. */
    private static String order(Match start, int balls) {
        StringBuilder order = new StringBuilder();
        Match match = start;
        for (int i = 0; i < balls; i++) {
            order.append(match.player(match.up().orElseThrow()).bowler());
            match = match.roll(10);
        }
        return order.toString();
    }

    private static Match strikes(Match match, int balls) {
        return balls == 0 ? match : strikes(match.roll(10), balls - 1);
    }

    private static String throwers(Player player) {
        return player.game().balls().stream()
                .map(ball -> ball.bowler().orElseThrow().name())
                .collect(joining());
    }

    @Test
    void bowlersTakeAFrameEachAndAllOfTheTenth() {
        assertThat(order(Match.start("A", "B"), 24)).isEqualTo("AB".repeat(9) + "AAABBB");
        assertThat(Match.start("A", "B").roll(3).up()).hasValue(0);
        assertThat(strikes(Match.start("A", "B"), 24).isComplete()).isTrue();
    }

    @Test
    void aLatecomerCatchesUpAfterTheFrameInPlay() {
        Match match = strikes(Match.start("A", "B"), 6).roll(3).join(Player.of("C"));
        assertThat(match.up()).hasValue(0);
        assertThat(order(match.roll(3), 6)).isEqualTo("CCCBCA");
    }

    @Test
    void aSkippedBowlerCatchesUpAtTheNextTurn() {
        Match match = Match.start("A", "B", "C");
        assertThat(order(match.skip(0), 6)).isEqualTo("BCAABC");
        assertThat(order(strikes(match, 2).skip(2), 5)).isEqualTo("ABCCA");
        assertThat(match.roll(3).skip(0).up()).hasValue(1);
        assertThatThrownBy(() -> Match.start("A").skip(0)).hasMessageContaining("only one");
    }

    @Test
    void aBowlerWhoLeavesKeepsTheLineAndCannotWin() {
        Match match = Match.start("A", "B").roll(10).leave(0);
        assertThat(order(match, 3)).isEqualTo("BBB");
        assertThat(match.player(0).total()).isEqualTo(10);
        assertThat(match.leaders()).extracting(Player::name).containsExactly("B");
        assertThatThrownBy(() -> match.roll(0, Ball.of(1))).hasMessage("A has left the match");
    }

    @Test
    void aSubstituteTakesOverMidFrameAndARenameGoesBack() {
        Match match = Match.start("A")
                .roll(7)
                .substitute(0, Bowler.named("A"), Bowler.named("S"))
                .roll(3);
        assertThat(throwers(match.player(0))).isEqualTo("AS");
        assertThat(throwers(match.correct(0, 1, List.of(Ball.of(1), Ball.of(2))).player(0)))
                .isEqualTo("AS");
        assertThat(throwers(
                        match.rename(0, Bowler.named("S"), Bowler.named("T")).player(0)))
                .isEqualTo("AT");
    }

    @Test
    void aBakerLineRotatesAndTheAnchormanThrowsAllOfTheTenth() {
        Player line = Player.baker(
                "Red", Stream.of("A", "B", "C", "D", "E").map(Bowler::named).toList());
        Match match = strikes(Match.start(Rules.TENPIN, List.of(line)), 12);
        assertThat(throwers(match.player(0))).isEqualTo("ABCDEABCDEEE");
        assertThat(match.teams().get(0).anchorman().name()).isEqualTo("E");
    }

    @Test
    void teamsAddTheirHandicaps() {
        Match match = strikes(
                Match.start(
                        Rules.TENPIN,
                        List.of(
                                Player.of("A").inTeam("Red"),
                                Player.of("B").inTeam("Blue").withHandicap(15),
                                Player.of("C").inTeam("Red"))),
                3);
        assertThat(match.teams()).hasToString("[Red: 20, Blue: 25]");
        assertThat(match.teams().get(0).leadOff() + " " + match.teams().get(0).anchorman())
                .isEqualTo("A C");
    }

    @Test
    void theLineUpHasLimits() {
        assertThatThrownBy(Match::start).hasMessageContaining("1 to 12");
        assertThatThrownBy(() -> Match.start("ABCDEFGHIJKLM".split("", 0))).hasMessageContaining("1 to 12");
        assertThatThrownBy(() -> Match.start("A", "A")).hasMessageContaining("already");
        assertThat(Match.start(Rules.TENPIN, List.of(Player.of(Bowler.of(1, "A")), Player.of(Bowler.of(2, "A"))))
                        .players())
                .hasSize(2);
    }

    @Property(seed = "3", tries = 100)
    void undoWalksBackThroughEveryActionAndRedoReturns(@ForAll long seed) {
        Random random = new Random(seed);
        Deque<Match> history = new ArrayDeque<>();
        Match match = Match.start("A", "B", "C");
        while (!match.isComplete()) {
            history.push(match);
            int up = match.up().orElseThrow();
            int action = random.nextInt(30);
            match = action == 0 && match.players().size() < 5
                    ? match.join(Player.of("Late" + history.size()))
                    : action == 1
                            ? match.handicap(up, random.nextInt(50))
                            : match.roll(RandomGames.ball(match.player(up).game(), random));
        }
        Match end = match;
        for (Match earlier : history) {
            match = match.undo();
            assertThat(match.players()).isEqualTo(earlier.players());
            assertThat(match.up()).isEqualTo(earlier.up());
        }
        assertThat(match.canUndo()).isFalse();
        assertThat(match.roll(1).canRedo()).isFalse();
        while (match.canRedo()) {
            match = match.redo();
        }
        assertThat(match).isSameAs(end);
    }
}
