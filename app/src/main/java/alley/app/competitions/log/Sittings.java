package alley.app.competitions.log;

import alley.app.competitions.rules.FormatCatalog;
import alley.competition.Sitting;
import alley.competition.roster.BowlerId;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The stored form of a week's {@link Sitting}, under the same promise as {@link Events}. */
record Sittings(FormatCatalog catalog) {
    ObjectNode write(Sitting sitting) {
        ObjectNode stored = JsonNodeFactory.instance.objectNode();
        stored.set("teams", Values.byBowler(sitting.teams()));
        stored.putPOJO(
                "clean", sitting.clean().stream().map(BowlerId::value).sorted().toList());
        if (!sitting.recordedClean().isEmpty()) {
            stored.putPOJO("recordedClean", Values.ids(sitting.recordedClean()));
        }
        catalog.all().forEach(format -> format.sessions().write(sitting.plan(), stored));
        return stored;
    }

    Sitting read(JsonNode stored) {
        return new Sitting(
                plan(stored),
                Values.byBowler(stored.get("teams"), JsonNode::asString),
                Set.copyOf(Values.bowlers(stored.get("clean"))),
                Set.copyOf(Values.bowlers(stored.path("recordedClean"))));
    }

    private Sitting.Plan plan(JsonNode stored) {
        return catalog.all().stream()
                .flatMap(format -> format.sessions().read(stored).stream())
                .findFirst()
                .orElse(Sitting.USUAL.plan());
    }
}
