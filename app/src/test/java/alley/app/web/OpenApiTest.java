package alley.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OpenApiTest extends Served {
    private final Set<String> seen = new HashSet<>();

    private JsonNode document() {
        return server.json("GET", "/api/v1/openapi.json", "");
    }

    @Test
    void describesEveryRouteAndNoOther() {
        List<String> described = new ArrayList<>();
        document()
                .get("paths")
                .forEachEntry((path, methods) -> methods.propertyNames()
                        .forEach(method -> described.add(method.toUpperCase(Locale.ROOT) + " " + path)));
        assertThat(described)
                .containsExactlyInAnyOrderElementsOf(server.server().routes().stream()
                        .filter(route -> route.contains(" /api/"))
                        .toList());
    }

    @Test
    void everyReferenceLeadsSomewhere() {
        JsonNode document = document();
        assertThat(document.findValuesAsString("$ref"))
                .isNotEmpty()
                .allMatch(ref -> document.at(ref.substring(1)).isObject());
    }

    @Test
    void describesEveryFieldOfAMatchAndAProblemAndNoOther() {
        JsonNode schemas = document().at("/components/schemas");
        JsonNode started = server.json("POST", MATCHES, "{'players':[{'name':'Kim','team':'Red'},{'name':'Lee'}]}");
        match = MATCHES + "/" + started.get("id").asString();
        roll("X", "7-10", "1", "X", "3", "4", "X");
        check(schemas, "Match", started);
        check(schemas, "Match", server.json("PUT", match + "/players/1/frames/2", "{'marks':'35','version':7}"));
        check(schemas, "Problem", server.json("GET", MATCHES + "/none", ""));
        for (String name : List.of("Match", "Player", "Team", "Correction", "Game", "Frame", "Callout", "Problem")) {
            schemas.get(name)
                    .get("properties")
                    .propertyNames()
                    .forEach(field -> assertThat(seen).contains(name + "." + field));
        }
    }

    private void check(JsonNode schemas, String name, JsonNode value) {
        check(schemas, name, schemas.get(name), value);
    }

    private void check(JsonNode schemas, String place, JsonNode schema, JsonNode value) {
        if (schema.has("$ref")) {
            check(schemas, schema.get("$ref").asString().replaceFirst(".*/", ""), value);
            return;
        }
        String type = value.isInt() ? "integer" : value.getNodeType().name().toLowerCase(Locale.ROOT);
        assertThat(schema.path("type").toString()).as(place).contains(type);
        if (value.isObject()) {
            schema.path("required")
                    .forEach(
                            field -> assertThat(value.propertyNames()).as(place).contains(field.asString()));
            value.forEachEntry((field, inner) -> {
                seen.add(place + "." + field);
                check(schemas, place + "." + field, schema.get("properties").path(field), inner);
            });
        } else if (value.isArray()) {
            value.forEach(item -> check(schemas, place, schema.get("items"), item));
        }
    }
}
