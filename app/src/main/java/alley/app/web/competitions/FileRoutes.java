package alley.app.web.competitions;

import alley.app.competitions.Competitions;
import alley.app.competitions.Opened;
import alley.app.competitions.SamePeople;
import alley.app.competitions.files.SeasonFile;
import alley.app.competitions.files.SeasonImport;
import alley.app.sheets.grid.Remarks;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.app.web.http.Fields;
import alley.app.web.http.Pages;
import alley.app.web.http.PickerView;
import alley.app.web.site.Site;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A competition's three files, in and out. The browser sends them once for the preview, and again to import them. */
public record FileRoutes(Site site) {
    /** What an upload would change, or why it can't be stored. */
    public record Preview(long id, Optional<Competitions.Outcome> outcome, Optional<Message> fault, Remarks remarks) {
        public List<PickerView> pickers() {
            return PickerView.of(remarks, SeasonImport.offered());
        }
    }

    void add(RoutesConfig routes) {
        routes.post(Edits.COMPETITION + "/import", this::upload);
        for (SeasonFile file : SeasonFile.values()) {
            routes.get(Edits.COMPETITION + "/" + file.fileName(), ctx -> {
                Opened opened = site.competitions().open(Edits.id(ctx));
                file.write(
                        opened,
                        Pages.download(ctx, file.fileName(opened), "text/plain;charset=utf-8")
                                .outputStream());
            });
        }
    }

    private void upload(Context ctx) {
        Opened opened = site.competitions().open(Edits.id(ctx));
        boolean store = ctx.queryParam("store") != null;
        Remarks remarks = new Remarks();
        Preview preview;
        try {
            preview = new Preview(
                    opened.id(),
                    Optional.of(files(ctx, opened).into(site.competitions(), opened.name(), !store, remarks)),
                    Optional.empty(),
                    remarks);
            if (store) {
                ctx.header("HX-Refresh", "true");
            }
        } catch (Problem fault) {
            preview = new Preview(opened.id(), Optional.empty(), Optional.of(fault.message()), remarks);
        }
        site.pages().show(ctx, "competitions/preview.jte", preview);
    }

    private static SeasonImport files(Context ctx, Opened opened) {
        Map<SeasonFile, SeasonImport.Named> files = new EnumMap<>(SeasonFile.class);
        for (SeasonFile kind : SeasonFile.values()) {
            Fields.files(ctx, kind.name().toLowerCase(Locale.ROOT)).stream()
                    .findFirst()
                    .ifPresent(file -> files.put(kind, new SeasonImport.Named(file.filename(), file::content)));
        }
        if (files.isEmpty()) {
            throw new Problem("import.choose");
        }
        int from = Fields.number(ctx, "from", opened.season().firstOpenWeek());
        return new SeasonImport(
                files,
                Fields.hints(ctx),
                new SeasonImport.Options(
                        null,
                        from,
                        Fields.number(ctx, "week", 0),
                        ctx.formParam("whole-weeks") == null,
                        ctx.formParam("add-bowlers") != null,
                        null,
                        SamePeople.except(ctx.formParams("different"))));
    }
}
