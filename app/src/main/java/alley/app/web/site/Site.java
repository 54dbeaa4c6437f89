package alley.app.web.site;

import alley.app.Alley;
import alley.app.competitions.Competitions;
import alley.app.lanes.Lanes;
import alley.app.lanes.Scoreboards;
import alley.app.web.http.Access;
import alley.app.web.http.Pages;
import alley.app.web.live.Live;
import io.javalin.http.Context;
import java.util.Objects;
import java.util.Optional;

/** What the groups of routes share. */
public record Site(Alley alley, Access access, Pages pages, Live live, Listeners listeners) {
    public Lanes lanes() {
        return alley.lanes();
    }

    public Scoreboards boards() {
        return alley.boards();
    }

    public Competitions competitions() {
        return alley.competitions();
    }

    /** The address that another device should use for this server, unless no other device can reach it. */
    public Optional<String> outsideAddress(Context ctx) {
        String host = Objects.requireNonNullElse(ctx.host(), "localhost");
        boolean local = host.matches("(?i)(localhost|127\\.[0-9.]+|\\[::1])(:[0-9]+)?");
        return local ? listeners.addresses().stream().findFirst() : Optional.of("http://" + host);
    }
}
