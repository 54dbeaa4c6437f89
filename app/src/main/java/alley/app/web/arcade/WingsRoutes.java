package alley.app.web.arcade;

import static java.util.Objects.requireNonNullElse;

import alley.app.arcade.Arcade;
import alley.app.arcade.Levels;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.app.web.http.AccessControl;
import alley.app.web.http.PageRenderer;
import alley.app.web.http.RateLimit;
import alley.app.web.http.RequestFields;
import alley.app.web.site.Site;
import alley.wings.Replay;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Serves the arcade game Wings. Anyone may play, and only the host may remove a high score. */
public final class WingsRoutes {
    public static final int SCORES_A_MINUTE = 12;
    private static final String NAME_COOKIE = "alley-wings";

    private final Site site;
    private final Arcade arcade;
    private final RateLimit scores = new RateLimit(SCORES_A_MINUTE);

    /** The page of a level, with the player's best scores and the high scores. */
    public record WingsLevelPage(
            int level,
            String player,
            Map<Integer, Integer> best,
            List<Arcade.Win> highScores,
            Optional<Arcade.Recording> watched) {
        public boolean canWatch() {
            return watched.isPresent() && watched.get().replay().engine() == Replay.ENGINE;
        }
    }

    /** The verdict on a submitted win, and the updated scores. */
    public record SubmittedWinView(Message verdict, WingsLevelPage levelPage) {}

    public WingsRoutes(Site site) {
        this.site = site;
        this.arcade = site.alley().arcade();
    }

    public void add(RoutesConfig routes) {
        routes.get("/wings", this::page);
        routes.post("/wings/scores", this::submit);
        routes.post("/desk/wings/{id}/remove", ctx -> {
            int level = arcade.recording(RequestFields.number(ctx, "id")).win().level();
            arcade.remove(RequestFields.number(ctx, "id"));
            PageRenderer.goTo(ctx, "/wings?level=" + level);
        });
    }

    private void page(Context ctx) {
        String player = Names.tidy(AccessControl.decode(requireNonNullElse(ctx.cookie(NAME_COOKIE), "")));
        Optional<Arcade.Recording> watched = Optional.ofNullable(ctx.queryParam("watch"))
                .map(id -> arcade.recording(RequestFields.parse("watch", id)));
        int level = watched.map(each -> each.win().level())
                .orElseGet(() -> RequestFields.number(ctx, "level", arcade.nextLevel(player)));
        if (level < 1 || level > Levels.COUNT) {
            throw Problem.notFound();
        }
        site.show(ctx, "wings/page.jte", levelPage(level, player, watched));
    }

    private void submit(Context ctx) {
        if (!scores.allows(ctx.ip())) {
            throw new Problem(ErrorCode.TOO_MANY_REQUESTS, "wings.too-many-scores", SCORES_A_MINUTE);
        }
        String player = Names.checked(RequestFields.text(ctx, "name"));
        Arcade.SubmittedWin submitted = arcade.submit(player, RequestFields.text(ctx, "replay"));
        AccessControl.remember(ctx, NAME_COOKIE, player, "/wings");
        WingsLevelPage levelPage = levelPage(submitted.level(), player, Optional.empty());
        site.show(ctx, "wings/answer.jte", new SubmittedWinView(submitted.verdict(), levelPage));
    }

    private WingsLevelPage levelPage(int level, String player, Optional<Arcade.Recording> watched) {
        return new WingsLevelPage(level, player, arcade.progress(player), arcade.highScores(level), watched);
    }
}
