package alley.app.web.desk;

import alley.app.lanes.Keys;
import alley.app.store.Backups;
import alley.app.store.DataFolder;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.http.Pages;
import alley.app.web.site.Site;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;

/** Serves the Desk's pages that list, download and restore backups. */
public record BackupRoutes(Site site) {
    private static final String PATH = "/desk/backups";

    /** The backups page. Just after a restore, {@code undo} names the backup that was made before that restore. */
    public record Shown(String latest, String folder, List<Choice> kept, Optional<String> undo, boolean isUndone) {}

    public record Choice(String name, String label) {}

    public void add(RoutesConfig routes) {
        routes.get("/desk/backup", this::download);
        routes.get(PATH, this::page);
        routes.post(PATH + "/restore", this::restore);
    }

    private DataFolder folder() {
        return site.alley().store().folder();
    }

    /** Says in words when the latest daily backup was made. */
    static String latest(DataFolder folder, Page page) {
        return Backups.kept(folder).stream()
                .filter(Backups.Kept::isDaily)
                .findFirst()
                .map(kept -> page.t("desk.latest-backup", page.when(kept.made())))
                .orElse(page.t("desk.no-backup-yet"));
    }

    static Optional<String> rescued(DataFolder folder, Page page) {
        return Backups.rescued(folder, Instant.now()).map(kept -> page.t("desk.rescued", page.when(kept.made())));
    }

    private void page(Context ctx) {
        site.alley().store().refuseIfGone();
        Page page = site.pages().of(ctx);
        List<Backups.Kept> kept = Backups.kept(folder());
        Optional<String> undo = kept.stream()
                .filter(each ->
                        Fields.isTicked(ctx, "restored") && each.purpose().equals("before-restore"))
                .map(Backups.Kept::name)
                .findFirst();
        List<Choice> choices = kept.stream()
                .map(each ->
                        new Choice(each.name(), page.t("desk.kept." + each.purpose(), page.toTheSecond(each.made()))))
                .toList();
        Shown view = new Shown(
                latest(folder(), page), folder().backups().toString(), choices, undo, Fields.isTicked(ctx, "undone"));
        site.pages().show(ctx, "desk/backups.jte", view);
    }

    private void download(Context ctx) throws IOException {
        site.alley().store().refuseIfGone();
        Path copy = folder().transfers().resolve("download-" + Keys.secret() + ".db");
        Backups.backUp(folder(), copy);
        Pages.download(ctx, "alley-" + LocalDate.now(ZoneId.systemDefault()) + ".db", "application/vnd.sqlite3")
                .result(Files.newInputStream(copy, StandardOpenOption.DELETE_ON_CLOSE));
    }

    private void restore(Context ctx) throws IOException {
        if (ctx.isMultipart()) {
            restore(Fields.files(ctx, "file").stream()
                    .findFirst()
                    .orElseThrow(() -> new Problem(ErrorCode.BAD_FIELD, "web.bad-field", "file")));
        } else {
            Backups.Kept chosen = Backups.kept(folder()).stream()
                    .filter(kept -> kept.name().equals(Fields.text(ctx, "name")))
                    .findFirst()
                    .orElseThrow(() -> new Problem(ErrorCode.STALE_FORM, "common.stale"));
            site.alley().store().restore(chosen.file());
        }
        site.competitions().backlog().clear();
        if (Fields.isTicked(ctx, "undo")) {
            Backups.noteUndoneRestore(folder());
        }
        Pages.goTo(ctx, PATH + (Fields.isTicked(ctx, "undo") ? "?undone=yes" : "?restored=yes"));
    }

    private void restore(UploadedFile upload) throws IOException {
        Path file = folder().transfers().resolve("upload-" + Keys.secret() + ".db");
        try (InputStream in = upload.content()) {
            Files.copy(in, file);
            site.alley().store().restore(file);
        } catch (Problem problem) {
            boolean isAboutTheFile =
                    problem.code() == ErrorCode.NOT_A_BACKUP || problem.code() == ErrorCode.STORE_NEWER;
            throw isAboutTheFile ? problem.withFacts(upload.filename()) : problem;
        } finally {
            Files.deleteIfExists(file);
        }
    }
}
