package alley.app.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.records.Filter;
import alley.app.records.RecordJson;
import alley.app.records.Records;
import alley.app.web.http.Fields;
import alley.app.web.site.Site;
import alley.bowling.Rules;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;

/** Serves the JSON API for stored games. Anyone may read the public games, as on the web pages. */
public record GamesApi(Site site) {
    private static final int PAGE_SIZE = 200;

    public void add(RoutesConfig routes) {
        routes.get("/api/v1/games", site.ofRecords(this::games));
    }

    private void games(Context ctx) {
        String name = Fields.text(ctx, "name");
        String rules = Fields.text(ctx, "rules");
        Filter filter = new Filter(
                name.isBlank() ? null : site.alley().people().named(name),
                Fields.date(ctx, "from"),
                Fields.date(ctx, "to"),
                Fields.details(ctx),
                rules.isEmpty() ? null : Rules.named(rules));
        int page = Fields.page(ctx, PAGE_SIZE);
        Records.Listing listing = site.records(ctx).list(filter, "", (page - 1) * PAGE_SIZE, PAGE_SIZE);
        StringBuilder json =
                new StringBuilder("{\"count\":").append(listing.all()).append(",\"games\":[");
        for (int i = 0; i < listing.games().size(); i++) {
            RecordJson.write(i == 0 ? json : json.append(','), listing.games().get(i));
        }
        ctx.contentType("application/json").result(json.append("]}").toString().getBytes(UTF_8));
    }
}
