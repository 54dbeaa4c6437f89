package alley.bowling.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import alley.bowling.Ball;
import alley.bowling.Bowler;
import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.RandomGames;
import alley.bowling.Rules;
import alley.bowling.notation.Marks;
import alley.bowling.series.MatchCompetitor;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OddsTest {
    /** A random game up to the start of a frame, and then some balls more. */
    static Game late(Rules rules, int frame, int balls, Random random) {
        Game game = Game.start(rules);
        while (game.frameNumber() < frame) {
            game = game.roll(RandomGames.ball(game, random));
        }
        for (int ball = 0; ball < balls && !game.isComplete(); ball++) {
            game = game.roll(RandomGames.ball(game, random));
        }
        return game;
    }

    /** Bowls every possible finish, one by one. */
    private static double[] bruteForce(Game game, IntFunction<BowlerSkill> skills) {
        double[] chances = new double[Rules.highestScore() + 1];
        bowl(game, 1, skills, chances);
        return chances;
    }

    private static void bowl(Game game, double chance, IntFunction<BowlerSkill> skills, double[] chances) {
        if (game.isComplete()) {
            chances[game.total()] += chance;
            return;
        }
        var position = ScoringPositions.of(game);
        for (int pins : game.legalCounts()) {
            bowl(game.roll(pins), chance * skills.apply(game.frameNumber()).chance(position, pins), skills, chances);
        }
    }

    @Test
    void finalScoresAgreeWithBruteForceUnderEveryRuleSet() {
        Random random = new Random(1);
        for (Rules rules : Rules.all()) {
            BowlerSkill own = BowlerSkill.of(rules, List.of(late(rules, 10, 3, random)), ball -> true);
            BowlerSkill usual = BowlerSkill.usual(rules);
            IntFunction<BowlerSkill> skills = frame -> frame == 9 ? own : usual;
            for (int i = 0; i < 10; i++) {
                Game game = late(rules, 9, i % 5, random);
                double[] expected = bruteForce(game, skills);
                ScoreDistribution found = ScoreDistribution.of(game, skills);
                assertThat(IntStream.rangeClosed(0, 450)
                                .mapToDouble(found::chanceOf)
                                .toArray())
                        .as("%s %s", rules, game)
                        .containsExactly(expected, within(1e-12));
                assertThat(Arrays.stream(expected).sum()).isCloseTo(1, within(1e-9));
                assertThat(found.highest()).isEqualTo(game.max());
            }
        }
    }

    @Test
    void winsAndTiesAmongThreeAgreeWithBruteForce() {
        BowlerSkill usual = BowlerSkill.usual(Rules.TENPIN);
        List<Game> games = List.of("9- X", "X 7/", "8/ 9-").stream()
                .map(end -> Marks.read("9- ".repeat(7) + end))
                .toList();
        List<double[]> each =
                games.stream().map(game -> bruteForce(game, frame -> usual)).toList();
        double win = 0;
        double tie = 0;
        for (int a = 0; a <= 150; a++) {
            for (int b = 0; b <= a; b++) {
                for (int c = 0; c <= a; c++) {
                    double chance = each.get(0)[a] * each.get(1)[b] * each.get(2)[c];
                    win += a > Math.max(b, c) ? chance : 0;
                    tie += a == Math.max(b, c) ? chance : 0;
                }
            }
        }
        WinChance first = WinChance.among(games.stream()
                        .map(game -> ScoreDistribution.of(game, frame -> usual))
                        .toList())
                .get(0);
        assertThat(first.win()).isPositive().isCloseTo(win, within(1e-12));
        assertThat(first.tie()).isPositive().isCloseTo(tie, within(1e-12));
    }

    @Test
    void aTeamAddsItsLinesAndHandicapsAndKeepsThePinsOfOneWhoLeft() {
        Match match = Match.start(
                        Rules.TENPIN,
                        List.of(
                                Player.of("Kim").inTeam("Red").withHandicap(20),
                                Player.of("Lee").inTeam("Red"),
                                Player.of("Park").inTeam("Red"),
                                Player.of("Choi").inTeam("Blue")))
                .roll(2, Ball.of(7))
                .leave(2);
        List<ScoreDistribution> scores = MatchCompetitor.of(match).stream()
                .map(side -> FinalScoreForecast.from(
                        side, line -> FinalScoreForecast.of(line, bowler -> BowlerSkill.usual(Rules.TENPIN))))
                .toList();
        assertThat(scores.get(0).expected()).isCloseTo(2 * scores.get(1).expected() + 27, within(1e-9));
    }

    @Test
    void eachFrameOfABakerLineHasItsOwnBowler() {
        BowlerSkill ace =
                BowlerSkill.of(Rules.TENPIN, Collections.nCopies(50, Marks.read("X".repeat(12))), ball -> true);
        BowlerSkill usual = BowlerSkill.usual(Rules.TENPIN);
        MatchCompetitor side = new MatchCompetitor(
                "Red", true, List.of(Player.baker("Red", List.of(Bowler.named("Kim"), Bowler.named("Lee")))), 0);
        assertThat(FinalScoreForecast.from(
                                side,
                                line -> FinalScoreForecast.of(
                                        line, bowler -> bowler.name().equals("Lee") ? ace : usual))
                        .expected())
                .isCloseTo(
                        ScoreDistribution.of(Game.start(), frame -> frame % 2 == 0 ? ace : usual)
                                .expected(),
                        within(1e-9));
    }

    @Test
    void aRecordOutweighsTheDefaultAsItGrows() {
        Game perfect = Marks.read("X".repeat(12));
        var start = ScoringPositions.start(Rules.TENPIN);
        assertThat(BowlerSkill.of(Rules.TENPIN, List.of(perfect), ball -> true).chance(start, 10))
                .isCloseTo(24 / 52.0, within(1e-12));
        assertThat(BowlerSkill.of(Rules.TENPIN, Collections.nCopies(60, perfect), ball -> true)
                        .chance(start, 10))
                .isBetween(0.96, 0.97);
        assertThat(BowlerSkill.of(Rules.TENPIN, List.of(perfect), ball -> false).balls())
                .isZero();
    }

    @Test
    void theCountsOfAllGamesAreThePublishedOnes() {
        List<BigInteger> counts = PossibleGames.byScore(Rules.TENPIN);
        assertThat(counts.stream().reduce(BigInteger.ZERO, BigInteger::add)).isEqualTo(5_726_805_883_325_784_576L);
        assertThat(IntStream.of(0, 1, 2, 3, 4, 5, 77, 100, 288, 289, 290, 291, 300)
                        .mapToObj(score -> counts.get(score).longValueExact()))
                .containsExactly(
                        1L,
                        20L,
                        210L,
                        1540L,
                        8855L,
                        42_504L,
                        172_542_309_343_731_946L,
                        50_613_244_155_051_856L,
                        12L,
                        11L,
                        11L,
                        1L,
                        1L);
    }
}
