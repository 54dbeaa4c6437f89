package alley.app.web.http;

import io.javalin.http.Context;
import java.util.Objects;

/** The scheme and host name under which a request reached Alley, or the proxy in front of Alley. */
public record RequestOrigin(boolean isSecure, String host) {
    public static RequestOrigin of(Context ctx) {
        // Anyone can forge this header, but it affects only the links and cookies in their own response.
        return new RequestOrigin(
                "https".equalsIgnoreCase(ctx.header("X-Forwarded-Proto")),
                Objects.requireNonNullElse(ctx.host(), "localhost"));
    }

    public boolean isThisComputer() {
        return host.matches("(?i)(localhost|127\\.[0-9.]+|\\[::1])(:[0-9]+)?");
    }

    public String address() {
        return (isSecure ? "https://" : "http://") + host;
    }
}
