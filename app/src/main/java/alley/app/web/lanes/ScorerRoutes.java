package alley.app.web.lanes;

import alley.app.games.Change;
import alley.app.games.LineUps;
import alley.app.lanes.Lanes;
import alley.app.lanes.Scoreboard;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.http.Pages;
import alley.app.web.live.Live;
import alley.app.web.site.Site;
import alley.bowling.Bowler;
import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.notation.Marks;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;

/** The scorer's page, which follows a series from game to game, and its dialogs. */
public final class ScorerRoutes {
    private static final String SERIES = "/score/{series}";
    private static final String MATCH = SERIES + "/{match}";

    private final Site site;

    /** The page, which stays on one game if that is not 0. */
    public record Shown(Scoreboard sheet, int game) {}

    /** A frame being put right, and its game with the marks that have been tapped so far. */
    public record Fix(Scoreboard sheet, int player, int frame, String marks, Game game) {
        public boolean isFilled() {
            return game.isComplete() || game.frameNumber() > frame;
        }

        /** The last frame begun may be left unfinished. */
        public boolean canSave() {
            return isFilled()
                    || (!marks.isEmpty()
                            && frame
                                    == sheet.match()
                                            .player(player)
                                            .game()
                                            .frames()
                                            .size());
        }
    }

    public ScorerRoutes(Site site) {
        this.site = site;
    }

    /** Where the changes and dialogs of a match are. */
    public static String path(Scoreboard sheet) {
        return "/score/" + sheet.stored().seriesId() + "/" + sheet.id();
    }

    public void add(RoutesConfig routes) {
        routes.get(
                SERIES,
                ctx -> site.pages()
                        .show(ctx, "scorer/page.jte", new Shown(current(ctx), Fields.number(ctx, "game", 0))));
        routes.get(SERIES + "/live", this::stream);
        routes.post(MATCH + "/changes", this::change);
        routes.get(MATCH + "/frame", this::fix);
        routes.get(MATCH + "/line-up", ctx -> site.pages().show(ctx, "scorer/lineUp.jte", authorised(ctx)));
        routes.get(MATCH + "/next", ctx -> site.pages().show(ctx, "scorer/next.jte", authorised(ctx)));
        routes.post(MATCH + "/next", this::next);
    }

    private Scoreboard current(Context ctx) {
        site.access().requireScorer(ctx, () -> ctx.pathParam("series"));
        return site.lanes().ofSeries(ctx.pathParam("series"), Fields.number(ctx, "game", 0));
    }

    private Scoreboard authorised(Context ctx) {
        site.access()
                .requireScorer(
                        ctx,
                        () -> site.lanes()
                                .sheet(ctx.pathParam("match"))
                                .stored()
                                .seriesId());
        return site.lanes().sheet(ctx.pathParam("match"));
    }

    /** The stream shows no more than the board does, so it needs no key. */
    private void stream(Context ctx) throws IOException {
        int game = Math.max(0, Fields.number(ctx, "game", 0));
        String series =
                site.lanes().ofSeries(ctx.pathParam("series"), game).stored().seriesId();
        Page page = Page.shared(site.pages().of(ctx).language(), false);
        site.live().stream(
                ctx,
                new Live.View(
                        "scorer " + page.language() + game + " " + series,
                        List.of(Live.series(series)),
                        true,
                        () -> site.pages()
                                .render("scorer/state.jte", page, site.lanes().ofSeries(series, game))));
    }

    private void change(Context ctx) {
        String id = authorised(ctx).id();
        Integer version = Fields.text(ctx, "version").isEmpty() ? null : Fields.number(ctx, "version");
        Scoreboard sheet =
                site.lanes().change(id, new Lanes.Guard(version, Fields.requestKey(ctx)), match -> change(ctx, match));
        site.pages().show(ctx, "scorer/state.jte", sheet);
    }

    private static Change change(Context ctx, Match match) {
        String value = Fields.text(ctx, "value");
        int player = Fields.number(ctx, "player", match.up().orElse(0));
        int seat = Fields.number(ctx, "seat", 0);
        return switch (Fields.text(ctx, "action")) {
            case "ball" -> Change.Roll.of(match, null, value);
            case "undo" -> new Change.Undo();
            case "redo" -> new Change.Redo();
            case "correct" -> Change.Correct.of(match, player, Fields.number(ctx, "frame"), value);
            case "skip" -> new Change.Skip(player);
            case "remove" -> new Change.Leave(player);
            case "add" ->
                new Change.Join(
                        LineUps.player(List.of(value), Fields.text(ctx, "team"), Fields.number(ctx, "handicap", 0)));
            case "rename" -> new Change.Rename(player, seat, Bowler.named(Names.checked(value)));
            case "replace" -> new Change.Substitute(player, seat, Bowler.named(Names.checked(value)));
            case "handicap" -> new Change.Handicap(player, Fields.number(ctx, "handicap", 0));
            default -> throw new Problem("web.bad-field", "action");
        };
    }

    private void fix(Context ctx) {
        Scoreboard sheet = authorised(ctx);
        int player = Fields.number(ctx, "player");
        int frame = Fields.number(ctx, "frame");
        String marks = Fields.text(ctx, "marks");
        Game before = sheet.match().player(player).game().before(frame);
        site.pages()
                .show(
                        ctx,
                        "scorer/fix.jte",
                        new Fix(sheet, player, frame, marks, before.roll(Marks.readFrame(before, marks))));
    }

    private void next(Context ctx) {
        List<Integer> order = ctx.formParams("order").stream()
                .map(player -> Fields.parse("order", player))
                .toList();
        Pages.goTo(
                ctx,
                "/score/"
                        + site.lanes()
                                .next(authorised(ctx).id(), order)
                                .stored()
                                .seriesId());
    }
}
