package alley.app.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.records.GameFilter;
import alley.app.records.RecordJson;
import alley.app.records.Records;
import alley.app.web.http.RequestFields;
import alley.app.web.site.Site;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;

/** Serves the JSON API for stored games. Anyone may read the public games, as on the web pages. */
public record GamesApi(Site site) {
    private static final int PAGE_SIZE = 200;

    public void add(RoutesConfig routes) {
        routes.get("/api/v1/games", site.ofRecords(this::games));
    }

    private void games(Context ctx) {
        String name = RequestFields.text(ctx, "name");
        GameFilter filter = RequestFields.filter(
                ctx, name.isBlank() ? null : site.alley().people().named(name));
        int page = RequestFields.page(ctx, PAGE_SIZE);
        Records.GameListing listing = site.records(ctx).list(filter, "", (page - 1) * PAGE_SIZE, PAGE_SIZE);
        StringBuilder json = new StringBuilder("{\"count\":" + listing.all() + ",\"games\":[");
        for (int i = 0; i < listing.games().size(); i++) {
            RecordJson.write(i == 0 ? json : json.append(','), listing.games().get(i));
        }
        ctx.contentType("application/json").result(json.append("]}").toString().getBytes(UTF_8));
    }
}
