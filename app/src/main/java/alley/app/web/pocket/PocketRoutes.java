package alley.app.web.pocket;

import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.app.web.http.Assets;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Offers the pocket as any static host would. */
public final class PocketRoutes {
    private @Nullable Map<String, byte[]> files;

    public void add(RoutesConfig routes) {
        routes.get("/pocket", ctx -> {
            // Its files are named from the folder, so the address needs its last slash.
            if (ctx.path().endsWith("/")) {
                serve(ctx, "index.html");
            } else {
                ctx.redirect("pocket/");
            }
        });
        routes.get("/pocket/{name}", ctx -> serve(ctx, ctx.pathParam("name")));
    }

    private void serve(Context ctx, String name) {
        byte[] content = files().get(name);
        if (content == null) {
            throw new Problem(ErrorCode.NOT_FOUND, "web.not-found");
        }
        Assets.serve(ctx, name, content);
    }

    private synchronized Map<String, byte[]> files() {
        if (files == null) {
            files = PocketFiles.all();
        }
        return files;
    }
}
