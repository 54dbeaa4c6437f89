package alley.app.web.site;

import alley.app.lanes.Lanes;
import alley.app.lanes.ScorerKeys;
import alley.app.leagues.Leagues;
import alley.app.store.Store;
import alley.app.web.http.Access;
import alley.app.web.http.Pages;
import alley.app.web.live.Live;
import java.util.Objects;
import java.util.Optional;

/** What the groups of routes share. */
public record Site(
        Store store,
        Lanes lanes,
        Leagues leagues,
        ScorerKeys scorerKeys,
        Access access,
        Pages pages,
        Live live,
        Listeners listeners) {
    /** The address that another device should use for this server, unless no other device can reach it. */
    public Optional<String> outsideAddress(io.javalin.http.Context ctx) {
        String host = Objects.requireNonNullElse(ctx.host(), "localhost");
        boolean local = host.matches("(?i)(localhost|127\\.[0-9.]+|\\[::1])(:[0-9]+)?");
        return local ? listeners.addresses().stream().findFirst() : Optional.of("http://" + host);
    }
}
