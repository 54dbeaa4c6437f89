package alley.app.competitions.log;

import alley.competition.Sitting;
import alley.competition.club.ClubNight;
import alley.competition.roster.BowlerId;
import alley.competition.tournament.Squad;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The stored form of a week's {@link Sitting}, under the same promise as {@link Events}. */
final class Sittings {
    private Sittings() {}

    static ObjectNode write(Sitting sitting) {
        ObjectNode stored = JsonNodeFactory.instance.objectNode();
        stored.set("teams", Values.byBowler(sitting.teams()));
        stored.putPOJO(
                "clean", sitting.clean().stream().map(BowlerId::value).sorted().toList());
        if (!sitting.recordedClean().isEmpty()) {
            stored.putPOJO("recordedClean", Values.ids(sitting.recordedClean()));
        }
        if (sitting.plan() instanceof ClubNight night) {
            stored.putObject("night")
                    .put("extra", night.extra())
                    .put("teamScore", night.teamScore().name());
        } else if (sitting.plan() instanceof Squad squad) {
            stored.putObject("squad")
                    .put("event", squad.event())
                    .put("name", squad.name())
                    .put("match", squad.match())
                    .put("rollOff", squad.isRollOff())
                    .putPOJO("field", Values.ids(squad.seeds().field()))
                    .putPOJO("due", Values.ids(squad.seeds().due()))
                    .put("move", squad.moves().right())
                    .put("game", squad.moves().game());
        }
        return stored;
    }

    static Sitting read(JsonNode stored) {
        return new Sitting(
                plan(stored),
                Values.byBowler(stored.get("teams"), JsonNode::asString),
                Set.copyOf(Values.bowlers(stored.get("clean"))),
                Set.copyOf(Values.bowlers(stored.path("recordedClean"))));
    }

    private static Sitting.Plan plan(JsonNode stored) {
        if (stored.has("night")) {
            JsonNode night = stored.get("night");
            return new ClubNight(
                    night.get("extra").asBoolean(),
                    ClubNight.TeamScore.valueOf(night.get("teamScore").asString()));
        }
        if (stored.has("squad")) {
            JsonNode squad = stored.get("squad");
            return new Squad(
                    squad.get("event").asString(),
                    squad.get("name").asString(),
                    squad.get("match").asInt(),
                    squad.get("rollOff").asBoolean(),
                    new Squad.Seeds(Values.bowlers(squad.get("field")), Values.bowlers(squad.get("due"))),
                    new Squad.Moves(squad.get("move").asInt(), squad.get("game").asInt()));
        }
        return Sitting.USUAL.plan();
    }
}
