package alley.app.competitions.log;

import alley.competition.Sitting;
import alley.competition.club.ClubNight;
import alley.competition.roster.BowlerId;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The stored form of a week's {@link Sitting}, under the same promise as {@link Events}. */
final class Sittings {
    private Sittings() {}

    static ObjectNode write(Sitting sitting) {
        ObjectNode stored = JsonNodeFactory.instance.objectNode();
        ObjectNode teams = stored.putObject("teams");
        sitting.teams().forEach((bowler, team) -> teams.put(String.valueOf(bowler.value()), team));
        stored.putPOJO(
                "clean", sitting.clean().stream().map(BowlerId::value).sorted().toList());
        if (sitting.plan() instanceof ClubNight night) {
            stored.putObject("night")
                    .put("extra", night.extra())
                    .put("teamScore", night.teamScore().name());
        }
        return stored;
    }

    static Sitting read(JsonNode stored) {
        Map<BowlerId, String> teams = new HashMap<>();
        stored.get("teams")
                .properties()
                .forEach(each -> teams.put(
                        new BowlerId(Long.parseLong(each.getKey())),
                        each.getValue().asString()));
        return new Sitting(
                plan(stored),
                teams,
                stored.get("clean").valueStream().map(Values::bowler).collect(Collectors.toSet()));
    }

    private static Sitting.Plan plan(JsonNode stored) {
        if (stored.has("night")) {
            JsonNode night = stored.get("night");
            return new ClubNight(
                    night.get("extra").asBoolean(),
                    ClubNight.TeamScore.valueOf(night.get("teamScore").asString()));
        }
        return Sitting.USUAL.plan();
    }
}
