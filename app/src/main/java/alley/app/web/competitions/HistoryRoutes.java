package alley.app.web.competitions;

import alley.app.competitions.Opened;
import alley.app.competitions.words.HistoryEntry;
import alley.app.web.http.Fields;
import alley.app.web.site.Site;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Every change to a competition, and Undo. */
public record HistoryRoutes(Site site) {
    private static final int PAGE_SIZE = 50;

    /**
     * A page of changes, the newest first.
     *
     * @param older the number at which the next page begins, or 0
     */
    public record Shown(Header header, List<HistoryEntry> entries, int undoable, int older) {}

    void add(RoutesConfig routes) {
        routes.get(Edits.COMPETITION + "/history", this::page);
        routes.post(Edits.COMPETITION + "/undo", ctx -> {
            site.competitions().undo(Edits.id(ctx), Fields.number(ctx, "number"), Fields.amending(ctx));
            ctx.header("HX-Refresh", "true");
        });
    }

    private void page(Context ctx) {
        Opened opened = site.competitions().open(Edits.id(ctx));
        int newest = Math.max(1, Math.min(opened.log().number(), Fields.number(ctx, "from", Integer.MAX_VALUE)));
        int older = Math.max(0, newest - PAGE_SIZE);
        List<HistoryEntry> entries = new ArrayList<>(site.competitions().history(opened, older + 1, newest));
        Collections.reverse(entries);
        Header header = Header.of(site, opened, Header.Tab.HISTORY, site.pages().of(ctx));
        site.pages()
                .show(
                        ctx,
                        "competitions/history.jte",
                        new Shown(header, entries, opened.log().undoable().orElse(0), older));
    }
}
