package alley.app.web;

import alley.bowling.Ball;
import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.Pins;
import alley.bowling.Player;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import alley.bowling.notation.Marks;
import alley.bowling.notation.ScoreLine;
import alley.bowling.odds.BowlerSkill;
import alley.bowling.odds.FinalScoreForecast;
import alley.bowling.odds.NeededToWin;
import alley.bowling.odds.PossibleGames;
import alley.bowling.odds.WinChance;
import alley.bowling.series.MatchChange;
import alley.bowling.series.MatchCompetitor;
import alley.bowling.series.MatchWinners;
import alley.bowling.series.Series;
import alley.bowling.stats.BallTally;
import alley.bowling.stats.ScoreTally;
import alley.scoresheet.codec.BallCodes;
import alley.scoresheet.codec.GameJson;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** Puts the library through seeded games of every rule set, and writes down all that it says. It runs in a browser too. */
public final class LibraryTour {
    private static final int GAMES = 40;
    private static final String SLIPS = "X/-0159SF({H,| =:김";
    private final StringBuilder said = new StringBuilder();
    private int seed = 1;

    public static void main(String[] args) {
        System.out.println(new LibraryTour().tour().replace('\n', '¶'));
    }

    String tour() {
        for (Rules rules : Rules.all()) {
            List<Game> games = new ArrayList<>();
            for (int number = 0; number < GAMES; number++) {
                games.add(game(rules));
                read(
                        rules,
                        "2024-03-07 김민수: " + Marks.write(games.get(number)) + " = "
                                + games.get(number).total());
                read(rules, withASlip("Kim: " + Marks.write(games.get(number))));
            }
            statistics(games);
            match(rules, games);
            say(PossibleGames.byScore(rules).get(100));
        }
        return said.toString();
    }

    // Random.nextInt(bound) differs between the two.
    private int below(int bound) {
        seed = seed * 1_103_515_245 + 12_345;
        return (seed >>> 16) % bound;
    }

    private Game game(Rules rules) {
        Game game = Game.start(rules);
        while (!game.isComplete()) {
            game = game.roll(ball(game));
        }
        return game;
    }

    private Ball ball(Game game) {
        int kind = below(10);
        if (kind < 3 && game.rack().isPresent()) {
            return Ball.leaving(Pins.of(game.rack().get().numbers().stream()
                    .filter(pin -> below(3) == 0)
                    .mapToInt(pin -> pin)
                    .toArray()));
        }
        Ball ball = Ball.of(
                kind < 6
                        ? game.standing()
                        : game.legalCounts().get(below(game.legalCounts().size())));
        return kind == 9 ? ball.fouled() : ball;
    }

    private String withASlip(String line) {
        int at = below(line.length());
        return line.substring(0, at) + SLIPS.charAt(below(SLIPS.length())) + line.substring(at + below(2));
    }

    private void read(Rules rules, String line) {
        try {
            ScoreLine read = ScoreLine.read(rules, line);
            say(read.name().orElse("")
                    + read.game().map(GameJson::of).orElse("")
                    + read.game().map(BallCodes::write).orElse(""));
        } catch (Refusal refusal) {
            say(refusal.getMessage());
        }
    }

    private void statistics(List<Game> games) {
        BallTally balls = new BallTally(ball -> true);
        ScoreTally scores = new ScoreTally();
        for (int i = 0; i < games.size(); i++) {
            balls.add(games.get(i));
            scores.add(
                    "Kim",
                    new ScoreTally.DatedScore(
                            i, LocalDate.of(2024, 3, 1 + i / 3), games.get(i).total()),
                    0,
                    games.get(i));
        }
        say(balls.strikes().made() + " " + balls.spares().made() + " "
                + balls.splits().faced());
        balls.practice().forEach(each -> say(each.leave().id() + " " + Math.round(1000 * each.cost())));
        say(ScoreTally.sum(scores.highSeries()) + " " + scores.spread() + " "
                + scores.trend().size());
    }

    private void match(Rules rules, List<Game> record) {
        Match match = Match.start(rules, List.of(Player.of("Kim").withHandicap(12), Player.of("Lee")));
        BowlerSkill skill = BowlerSkill.of(rules, record, ball -> true);
        while (!match.isComplete()) {
            int up = MatchChange.up(match);
            match = match.roll(up, ball(match.player(up).game()));
            if (match.player(0).game().frameNumber() > 8) {
                List<WinChance> chances = WinChance.among(MatchCompetitor.of(match).stream()
                        .map(side ->
                                FinalScoreForecast.from(side, line -> FinalScoreForecast.of(line, bowler -> skill)))
                        .toList());
                say(Math.round(1e6 * chances.get(0).win()) + " "
                        + NeededToWin.of(match)
                                .map(need -> need.route().shots().size())
                                .orElse(0));
            }
        }
        say(Series.of(match).gameResult().map(MatchWinners::names).orElse(List.of()) + " "
                + match.undo().player(1).total());
    }

    private void say(Object line) {
        said.append(line).append('\n');
    }
}
