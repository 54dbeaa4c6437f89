package alley.app.web;

import alley.app.text.Problem;
import io.javalin.http.Context;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The values of a request, from its path, query or form. A value of the wrong kind is refused by name. */
final class Fields {
    private static final int LONGEST_REQUEST_KEY = 200;

    private Fields() {}

    static String text(Context ctx, String name) {
        String value = ctx.pathParamMap().get(name);
        value = value != null ? value : ctx.queryParam(name);
        return Objects.requireNonNullElse(value != null ? value : ctx.formParam(name), "");
    }

    static int number(Context ctx, String name) {
        return parse(name, text(ctx, name));
    }

    static int number(Context ctx, String name, int absent) {
        return text(ctx, name).isBlank() ? absent : number(ctx, name);
    }

    static int parse(String name, String value) {
        try {
            return Integer.parseInt(value.strip());
        } catch (NumberFormatException e) {
            throw new Problem("web.bad-field", name);
        }
    }

    static @Nullable String requestKey(Context ctx) {
        String key = ctx.header("Idempotency-Key");
        if (key != null && (key.isBlank() || key.length() > LONGEST_REQUEST_KEY)) {
            throw new Problem("web.bad-field", "Idempotency-Key");
        }
        return key;
    }
}
