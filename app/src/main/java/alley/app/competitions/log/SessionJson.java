package alley.app.competitions.log;

import alley.app.competitions.rules.FormatCatalog;
import alley.competition.core.SessionDetails;
import alley.competition.roster.BowlerId;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The stored form of {@link SessionDetails}. As in {@link ChangeJson}, fields may be added but never changed. */
record SessionJson(FormatCatalog catalog) {
    ObjectNode write(SessionDetails details) {
        ObjectNode stored = JsonNodeFactory.instance.objectNode();
        stored.set("teams", ValueJson.byBowler(details.teams()));
        stored.putPOJO(
                "clean", details.clean().stream().map(BowlerId::value).sorted().toList());
        if (!details.recordedClean().isEmpty()) {
            stored.putPOJO("recordedClean", ValueJson.ids(details.recordedClean()));
        }
        catalog.all().forEach(format -> format.plans().write(details.plan(), stored));
        return stored;
    }

    SessionDetails read(JsonNode stored) {
        return new SessionDetails(
                plan(stored),
                ValueJson.byBowler(stored.get("teams"), JsonNode::asString),
                Set.copyOf(ValueJson.bowlers(stored.get("clean"))),
                Set.copyOf(ValueJson.bowlers(stored.path("recordedClean"))));
    }

    private SessionDetails.SessionPlan plan(JsonNode stored) {
        return catalog.all().stream()
                .flatMap(format -> format.plans().read(stored).stream())
                .findFirst()
                .orElse(SessionDetails.USUAL.plan());
    }
}
