package alley.app.web.arcade;

import static java.util.Objects.requireNonNullElse;

import alley.app.arcade.Arcade;
import alley.app.arcade.Levels;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.app.web.http.Access;
import alley.app.web.http.Fields;
import alley.app.web.http.Pages;
import alley.app.web.http.RateLimit;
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
    public record Corner(
            int level,
            String player,
            Map<Integer, Integer> best,
            List<Arcade.Win> highScores,
            Optional<Arcade.Recording> watched) {
        public boolean canWatch() {
            return watched.filter(each -> each.replay().engine() == Replay.ENGINE)
                    .isPresent();
        }
    }

    /** The verdict on a submitted win, and the updated scores. */
    public record Answer(Message verdict, Corner corner) {}

    public WingsRoutes(Site site) {
        this.site = site;
        this.arcade = site.alley().arcade();
    }

    public void add(RoutesConfig routes) {
        routes.get("/wings", this::page);
        routes.post("/wings/scores", this::submit);
        routes.post("/desk/wings/{id}/remove", ctx -> {
            int level = arcade.recording(Fields.number(ctx, "id")).win().level();
            arcade.remove(Fields.number(ctx, "id"));
            Pages.goTo(ctx, "/wings?level=" + level);
        });
    }

    private void page(Context ctx) {
        String player = Names.tidy(Access.decode(requireNonNullElse(ctx.cookie(NAME_COOKIE), "")));
        Optional<Arcade.Recording> watched =
                Optional.ofNullable(ctx.queryParam("watch")).map(id -> arcade.recording(Fields.parse("watch", id)));
        int level = watched.map(each -> each.win().level())
                .orElseGet(() -> Fields.number(ctx, "level", arcade.nextLevel(player)));
        if (level < 1 || level > Levels.COUNT) {
            throw new Problem(ErrorCode.NOT_FOUND, "web.not-found");
        }
        site.pages().show(ctx, "wings/page.jte", corner(level, player, watched));
    }

    private void submit(Context ctx) {
        if (!scores.allows(ctx.ip())) {
            throw new Problem(ErrorCode.TOO_MANY_REQUESTS, "wings.too-many-scores", SCORES_A_MINUTE);
        }
        String player = Names.checked(Fields.text(ctx, "name"));
        Arcade.Submitted submitted = arcade.submit(player, Fields.text(ctx, "replay"));
        Access.remember(ctx, NAME_COOKIE, player, "/wings");
        Corner corner = corner(submitted.level(), player, Optional.empty());
        site.pages().show(ctx, "wings/answer.jte", new Answer(submitted.verdict(), corner));
    }

    private Corner corner(int level, String player, Optional<Arcade.Recording> watched) {
        return new Corner(level, player, arcade.progress(player), arcade.highScores(level), watched);
    }
}
