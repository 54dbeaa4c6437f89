package alley.app.cli.records;

import alley.app.records.Statistics;
import alley.bowling.Bowler;
import alley.bowling.stats.BallTally;
import alley.bowling.stats.Leave;
import alley.bowling.stats.Rate;
import alley.bowling.stats.ScoreTally;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The output of {@code alley stats --format json}. A figure is null if it has no data or the rule set lacks it. */
record StatsJson(
        @Nullable String name,
        String rules,
        long games,
        long pins,
        @Nullable Double average,
        @Nullable Double recentAverage,
        @Nullable Integer high,
        @Nullable Integer low,
        @Nullable Integer highSeries,
        long strikes,
        long strikeChances,
        long spares,
        long spareChances,
        @Nullable Long singlePins,
        @Nullable Long singlePinChances,
        @Nullable Long multiPins,
        @Nullable Long multiPinChances,
        @Nullable Long splits,
        @Nullable Long splitChances,
        long opens,
        long frames,
        long cleanGames,
        long gamesWithBalls,
        @Nullable Double firstBallAverage,
        int longestStreak,
        List<GameNumberAverageJson> byGame,
        List<LeaveJson> leaves) {
    record GameNumberAverageJson(int game, @Nullable Double average, long pins, long games) {}

    record LeaveJson(@Nullable String leave, int standing, boolean split, double cost, long made, long faced) {}

    static StatsJson of(Statistics statistics) {
        ScoreTally scores = statistics.scores();
        BallTally balls = statistics.balls();
        boolean hasSplits = statistics.rules().hasSplits();
        List<GameNumberAverageJson> byGame = new ArrayList<>();
        scores.byNumber()
                .forEach((number, average) ->
                        byGame.add(new GameNumberAverageJson(number, value(average), average.made(), average.faced())));
        return new StatsJson(
                statistics.bowler().map(Bowler::name).orElse(null),
                statistics.rules().name(),
                scores.average().faced(),
                scores.average().made(),
                value(scores.average()),
                value(new Rate(ScoreTally.sum(scores.recent()), scores.recent().size())),
                orNull(scores.high()),
                orNull(scores.low()),
                scores.highSeries().isEmpty() ? null : ScoreTally.sum(scores.highSeries()),
                balls.strikes().made(),
                balls.strikes().faced(),
                balls.spares().made(),
                balls.spares().faced(),
                hasSplits ? balls.singlePins().made() : null,
                hasSplits ? balls.singlePins().faced() : null,
                hasSplits ? balls.multiPins().made() : null,
                hasSplits ? balls.multiPins().faced() : null,
                hasSplits ? balls.splits().made() : null,
                hasSplits ? balls.splits().faced() : null,
                balls.opens().made(),
                balls.opens().faced(),
                scores.clean().made(),
                scores.clean().faced(),
                value(balls.firstBall()),
                balls.longestStreak(),
                byGame,
                balls.practice().stream().map(StatsJson::leave).toList());
    }

    private static LeaveJson leave(BallTally.LeaveToPractise each) {
        Leave leave = each.leave();
        String id = leave.pins() == null && leave.shot().isEmpty() ? null : leave.id();
        Rate rate = each.rate();
        return new LeaveJson(id, leave.standing(), leave.split(), each.cost(), rate.made(), rate.faced());
    }

    private static @Nullable Double value(Rate rate) {
        return rate.value().isPresent() ? rate.value().getAsDouble() : null;
    }

    private static @Nullable Integer orNull(OptionalInt number) {
        return number.isPresent() ? number.getAsInt() : null;
    }
}
