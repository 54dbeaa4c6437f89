package alley.app.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import io.javalin.http.Context;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The JSON object in a request. A field of the wrong type is refused by name, and unknown fields are ignored. */
public record JsonBody(JsonNode json) {
    public static final int LARGEST = 256 * 1024;

    public static JsonBody of(Context ctx) {
        try {
            ObjectReader reader = JsonMapper.shared().reader().with(StreamReadFeature.STRICT_DUPLICATE_DETECTION);
            JsonNode json = reader.readTree(ctx.bodyAsBytes());
            if (!json.isObject() && !json.isMissingNode()) {
                throw new Problem(ErrorCode.NOT_JSON, "web.not-json");
            }
            return new JsonBody(json);
        } catch (JacksonException e) {
            throw new Problem(ErrorCode.NOT_JSON, "web.not-json");
        }
    }

    /** Returns the body in a canonical form that ignores spacing, field order and the {@code version} field. */
    public String withoutVersion() {
        ObjectNode asked = JsonMapper.shared().createObjectNode();
        json.forEachEntry(asked::set);
        asked.remove("version");
        return JsonMapper.shared()
                .writer()
                .with(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
                .writeValueAsString(asked);
    }

    public boolean has(String field) {
        return json.hasNonNull(field);
    }

    public int number(String field) {
        return number(field, json.path(field));
    }

    public int number(String field, int absent) {
        return has(field) ? number(field) : absent;
    }

    public String text(String field) {
        return text(field, json.path(field));
    }

    public String text(String field, String absent) {
        return has(field) ? text(field) : absent;
    }

    public List<Integer> numbers(String field) {
        return items(field).map(item -> number(field, item)).toList();
    }

    public List<String> texts(String field) {
        return items(field).map(item -> text(field, item)).toList();
    }

    public List<JsonBody> objects(String field) {
        return items(field).map(JsonBody::new).toList();
    }

    private Stream<JsonNode> items(String field) {
        return checked(field, json.path(field), JsonNode::isArray).valueStream();
    }

    private static int number(String field, JsonNode value) {
        return checked(field, value, JsonNode::isInt).intValue();
    }

    /** Accepts an integer as text too, because clients often send a lane or a mark as a number. */
    private static String text(String field, JsonNode value) {
        return checked(field, value, each -> each.isInt() || (each.isString() && isValidUnicode(each.asString())))
                .asString();
    }

    /** JSON can contain an unpaired surrogate, which would be stored as a question mark. */
    private static boolean isValidUnicode(String text) {
        return UTF_8.newEncoder().canEncode(text);
    }

    private static JsonNode checked(String field, JsonNode value, Predicate<JsonNode> fits) {
        if (!fits.test(value)) {
            throw RequestFields.badField(field);
        }
        return value;
    }
}
