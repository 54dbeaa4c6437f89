package alley.bowling.series;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alley.bowling.Ball;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Rules;
import alley.bowling.Team;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeriesTest {
    private static Player line(String name, String team, int handicap) {
        return Player.of(name).inTeam(team).withHandicap(handicap);
    }

    private static Match ninetyEach(Match match) {
        Match bowled = match;
        while (!bowled.isComplete()) {
            bowled = bowled.roll(9).roll(0);
        }
        return bowled;
    }

    private static Series next(Series series, UnaryOperator<Match> play) {
        List<Player> lineUp = series.match().lineUp();
        return series.then(play.apply(Match.start(Rules.TENPIN, lineUp)), series.carriedBy(lineUp));
    }

    private static Match teams() {
        return Match.start(
                Rules.TENPIN,
                List.of(
                        line("A", "Red", 20),
                        line("B", "Red", 20),
                        line("C", "Red", 25),
                        line("D", "Blue", 20),
                        line("E", "Blue", 40),
                        line("F", "Blue", 20)));
    }

    @Test
    void oneWhoLeavesBeforeABallCountsForNothing() {
        Series series = next(
                Series.of(ninetyEach(teams())),
                match -> ninetyEach(match.leave(4).join(line("G", "Blue", 10))));

        assertThat(series.match().teams()).extracting(Team::total).containsExactly(335, 320);
        assertThat(series.gameResult().orElseThrow().names()).containsExactly("Red");
        assertThat(series.result().orElseThrow().names()).containsExactly("Red", "Blue");
        assertThat(List.of(series.total(4), series.total(6))).containsExactly(130, 100);
    }

    @Test
    void oneWhoLeavesInMidGameKeepsATenthOfTheHandicapAFrameAndCannotWinAlone() {
        Match match = Match.start(Rules.TENPIN, List.of(Player.of("Kim").withHandicap(45), Player.of("Lee")));
        for (int frame = 0; frame < 7; frame++) {
            match = match.roll(10).roll(0).roll(0);
        }
        match = ninetyEach(match.roll(5).leave(0));

        assertThat(match.player(0).countedHandicap()).isEqualTo(31);
        assertThat(Series.of(match).gameResult().orElseThrow().names()).containsExactly("Lee");
    }

    @Test
    void oneWhoLeavesAfterTheirLastBallStillWins() {
        Match match = Match.start("Kim", "Lee");
        for (int ball = 0; ball < 12; ball++) {
            match = match.roll(0, Ball.of(10));
        }
        assertThat(Series.of(ninetyEach(match.leave(0)))
                        .gameResult()
                        .orElseThrow()
                        .names())
                .containsExactly("Kim");
    }

    @Test
    void aFinishedGameKeepsItsLineUp() {
        Match over = ninetyEach(teams());
        for (MatchChange change : List.of(
                new MatchChange.Leave(4),
                new MatchChange.Join(Player.of("G")),
                new MatchChange.Substitute(0, 0, Bowler.named("G")))) {
            assertThatThrownBy(() -> change.check(over)).hasMessageContaining("its line-up stays");
        }
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true"})
    void aMendedNameKeepsItsGamesWithOrWithoutStoredIds(boolean inFirst, boolean inSecond) {
        UnaryOperator<Match> mend = match -> match.rename(0, Bowler.named("Kmi"), Bowler.named("Kim"));
        Match first = ninetyEach(Match.start("Kmi", "Lee"));
        Match second = ninetyEach(Match.start("Kmi", "Lee"));
        for (List<Integer> carried : List.of(Series.of(first).carriedBy(second.players()), List.<Integer>of())) {
            Series series = Series.of(inFirst ? mend.apply(first) : first)
                    .then(inSecond ? mend.apply(second) : second, carried);
            assertThat(series.total(0)).isEqualTo(180);
        }
    }

    @Test
    void aSubstituteHasNoneOfTheGamesOfTheOneReplaced() {
        Series series = next(
                Series.of(ninetyEach(Match.start("Kim"))),
                match -> ninetyEach(match.substitute(0, Bowler.named("Kim"), Bowler.named("Lee"))));
        assertThat(series.match().player(0).replaced()).containsExactly(Bowler.named("Kim"));
        assertThat(series.total(0)).isEqualTo(90);

        series = next(series, match -> ninetyEach(match.join(Player.of("Kim"))));
        assertThat(series.match().player(0).replaced()).isEmpty();
        assertThat(List.of(series.total(0), series.total(1))).containsExactly(180, 180);
    }

    @Test
    void aLatecomerJoinsABakerTeamsRotation() {
        Match match =
                Match.start(Rules.TENPIN, List.of(Player.baker("Owls", List.of(Bowler.named("A"), Bowler.named("B")))));
        match = match.roll(10).roll(10).roll(9);
        match = MatchChange.joining(match, Player.of("C").inTeam("Owls")).applyTo(match);
        match = ninetyEach(match.roll(0));

        assertThat(match.players()).hasSize(1);
        assertThat(match.player(0).game().frames())
                .extracting(frame -> frame.balls().stream()
                        .map(ball -> ball.bowler().orElseThrow().name())
                        .distinct()
                        .collect(joining()))
                .containsExactly("A", "B", "A", "B", "C", "A", "B", "C", "A", "B");
    }

    @Test
    void whereTeamsCompeteNoBowlerWins() {
        Match match = ninetyEach(Match.start(
                Rules.TENPIN,
                List.of(line("A", "Red", 50), line("B", "Red", 0), line("C", "Blue", 30), line("D", "Blue", 30))));
        MatchWinners result = Series.of(match).gameResult().orElseThrow();

        assertThat(match.players()).noneMatch(result::isWonBy);
        assertThat(match.teams())
                .filteredOn(result::isWonBy)
                .extracting(Team::name)
                .containsExactly("Blue");
    }
}
