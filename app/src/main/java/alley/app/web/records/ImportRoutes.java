package alley.app.web.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.records.imports.GameImporter;
import alley.app.records.imports.ImportDraft;
import alley.app.records.imports.PastImports;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.app.web.http.RequestFields;
import alley.app.web.records.ImportPreviewView.UploadStatus;
import alley.app.web.site.Site;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.UploadedFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Serves the import page. The browser uploads files for the preview and again to import, so none are kept. */
public final class ImportRoutes {
    private static final int NAMES_OFFERED = 200;

    private final Site site;
    private final GameImporter imports;
    private volatile Message progress = Message.of("import.sending");

    /** The result of undoing an import, and the imports that remain. */
    public record UndoneImportView(Message result, List<PastImports.PastImport> past) {}

    public ImportRoutes(Site site) {
        this.site = site;
        this.imports = site.alley().imports();
    }

    public void add(RoutesConfig routes) {
        routes.get("/desk/import", ctx -> site.show(ctx, "records/import.jte", pastImports()));
        routes.post("/desk/import", this::upload);
        routes.get("/desk/import/progress", ctx -> {
            String text = site.page(ctx).language().text(progress);
            ctx.contentType("text/plain;charset=utf-8").result(text.getBytes(UTF_8));
        });
        routes.post("/desk/import/{id}/undo", ctx -> {
            int id = RequestFields.number(ctx, "id");
            Message result = imports.past().takeBack(id).words();
            UndoneImportView view = new UndoneImportView(result, pastImports());
            site.show(ctx.header("HX-Retarget", "#preview"), "records/takenBack.jte", view);
        });
    }

    private List<PastImports.PastImport> pastImports() {
        return imports.past().all();
    }

    /** Previews or stores uploaded files. Uploads run one at a time, because a draft can take a lot of memory. */
    private synchronized void upload(Context ctx) {
        try {
            List<UploadedFile> files = RequestFields.files(ctx, "files");
            if (files.isEmpty()) {
                throw new Problem("import.choose");
            }
            ImportDraft draft = imports.draft(
                    RequestFields.readOptions(ctx),
                    storeAs(ctx),
                    rows -> progress = Message.of("import.reading", rows));
            files.forEach(file -> draft.read(file.filename(), file::content));
            boolean skipBad = ctx.formParam("skip-bad") != null;

            UploadStatus status = ctx.queryParam("store") == null ? UploadStatus.PREVIEW : UploadStatus.REFUSED;
            GameImporter.ImportOutcome outcome = null;
            if (status != UploadStatus.PREVIEW && draft.canStore(skipBad) && !draft.namesNoOne()) {
                status = UploadStatus.STORED;
                outcome = imports.store(draft, percent -> progress = Message.of("import.storing", percent));
            } else if (draft.canStore(true)) {
                outcome = imports.preview(draft);
            }
            List<String> names = site.lanes().rememberedNames(NAMES_OFFERED);
            ImportPreviewView view =
                    ImportPreviewView.of(draft, Optional.ofNullable(outcome), status, skipBad, names, pastImports());
            site.show(ctx, "records/preview.jte", view);
        } catch (OutOfMemoryError e) {
            throw Problem.outOfMemory();
        } finally {
            progress = Message.of("import.sending");
        }
    }

    private static Map<String, String> storeAs(Context ctx) {
        Map<String, String> names = new HashMap<>();
        RequestFields.rows(ctx, "in-file", "as").forEach(row -> names.put(row.get(0), row.get(1)));
        return names;
    }
}
