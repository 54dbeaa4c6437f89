package alley.app.cli.records;

import alley.app.records.Statistics;
import alley.bowling.Bowler;
import alley.bowling.stats.BallTally;
import alley.bowling.stats.Leave;
import alley.bowling.stats.Rate;
import alley.bowling.stats.ScoreTally;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Statistics as {@code alley stats --format json} prints them. A figure with nothing to count is null. */
final class StatsJson {
    private StatsJson() {}

    static ObjectNode of(Statistics statistics) {
        ScoreTally scores = statistics.scores();
        BallTally balls = statistics.balls();
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("name", statistics.bowler().map(Bowler::name).orElse(null))
                .put("rules", statistics.rules().name());
        json.put("games", scores.average().faced())
                .put("pins", scores.average().made())
                .put("average", value(scores.average()));
        json.put(
                "recentAverage",
                value(new Rate(ScoreTally.sum(scores.recent()), scores.recent().size())));
        json.put("high", orNull(scores.high())).put("low", orNull(scores.low()));
        json.put(
                "highSeries",
                scores.highSeries().isEmpty() ? null : Integer.valueOf(ScoreTally.sum(scores.highSeries())));
        put(json, "strikes", "strikeChances", balls.strikes());
        put(json, "spares", "spareChances", balls.spares());
        put(json, "singlePins", "singlePinChances", balls.singlePins());
        put(json, "multiPins", "multiPinChances", balls.multiPins());
        put(json, "splits", "splitChances", balls.splits());
        put(json, "opens", "frames", balls.opens());
        put(json, "cleanGames", "gamesWithBalls", scores.clean());
        json.put("firstBallAverage", value(balls.firstBall())).put("longestStreak", balls.longestStreak());
        ArrayNode byGame = json.putArray("byGame");
        scores.byNumber()
                .forEach((number, average) -> put(
                        byGame.addObject().put("game", number).put("average", value(average)),
                        "pins",
                        "games",
                        average));
        ArrayNode leaves = json.putArray("leaves");
        for (BallTally.Practice each : balls.practice()) {
            Leave leave = each.leave();
            put(
                    leaves.addObject()
                            .put("leave", leave.pins() == null ? null : leave.id())
                            .put("standing", leave.standing())
                            .put("split", leave.split())
                            .put("cost", each.cost()),
                    "made",
                    "faced",
                    each.rate());
        }
        return json;
    }

    private static void put(ObjectNode json, String made, String faced, Rate rate) {
        json.put(made, rate.made()).put(faced, rate.faced());
    }

    private static @Nullable Double value(Rate rate) {
        return rate.value().stream().boxed().findFirst().orElse(null);
    }

    private static @Nullable Integer orNull(OptionalInt number) {
        return number.stream().boxed().findFirst().orElse(null);
    }
}
