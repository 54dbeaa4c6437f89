package alley.app.web.scorer;

import alley.app.games.LineUps;
import alley.app.games.StoredMatch;
import alley.app.lanes.Holds;
import alley.app.lanes.LaneNames;
import alley.app.lanes.Lanes;
import alley.app.lanes.RepeatedBalls;
import alley.app.lanes.Request;
import alley.app.lanes.Scoreboard;
import alley.app.text.ErrorCode;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.http.Pages;
import alley.app.web.live.Live;
import alley.app.web.live.View;
import alley.app.web.site.Site;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Rules;
import alley.bowling.series.Change;
import alley.scoresheet.FixView;
import alley.scoresheet.TappedFrame;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The scorer's page, which follows a series from game to game, and its dialogs. */
public final class ScorerRoutes {
    private static final String SERIES = "/score/{series}";
    private static final String MATCH = SERIES + "/{match}";

    private final Site site;

    /** The page, which stays on one game if that is not 0. */
    public record Shown(ScorerView state, String series, int game) {}

    /** The dialog that corrects a frame of the match at this address. */
    public record Fix(String path, int version, FixView fix) {}

    /** What is rarely needed. The link is for a second phone, if one could follow it. */
    public record More(StoredMatch stored, Optional<String> link, boolean following, boolean holdsLane) {}

    public ScorerRoutes(Site site) {
        this.site = site;
    }

    /** Where the changes and dialogs of a match are. */
    public static String path(Scoreboard sheet) {
        return "/score/" + sheet.stored().seriesId() + "/" + sheet.id();
    }

    public void add(RoutesConfig routes) {
        routes.get(SERIES, this::page);
        routes.get(SERIES + "/live", this::stream);
        routes.get(SERIES + "/or-watch", ctx -> {
            String series = ctx.pathParam("series");
            String board = "/lanes/" + Page.encode(LaneNames.checked(Fields.text(ctx, "lane"))) + "#not-yours";
            Pages.goTo(ctx, site.access().isScorer(ctx, series) ? "/score/" + Page.encode(series) : board);
        });
        routes.post(MATCH + "/changes", this::change);
        routes.post(MATCH + "/done", ctx -> {
            site.holds().end(authorised(ctx).stored().seriesId());
            showState(ctx, authorised(ctx));
        });
        routes.post(MATCH + "/back", ctx -> {
            site.holds().takeBack(authorised(ctx).stored().seriesId(), Holds.Taking.NEVER);
            showState(ctx, authorised(ctx));
        });
        routes.get(MATCH + "/more", this::more);
        routes.get(MATCH + "/frame", this::fix);
        routes.get(
                MATCH + "/line-up",
                ctx -> site.pages().show(ctx, "scorer/lineUp.jte", BowlersView.of(authorised(ctx))));
        routes.get(MATCH + "/next", ctx -> site.pages().show(ctx, "scorer/next.jte", NextGameView.of(authorised(ctx))));
        routes.post(MATCH + "/next", this::next);
    }

    private void page(Context ctx) {
        Optional<String> key = site.access().admitScorer(ctx, ctx.pathParam("series"));
        if (key.isPresent()) {
            Pages.goTo(
                    ctx,
                    "/score/" + ctx.pathParam("series") + site.pages().of(ctx).address() + "key=" + key.get());
            return;
        }
        int game = Fields.number(ctx, "game", 0);
        Scoreboard board = site.boards().ofSeries(ctx.pathParam("series"), game);
        site.pages()
                .show(
                        ctx,
                        "scorer/page.jte",
                        new Shown(
                                ScorerView.of(board, site.alley(), site.pages().of(ctx)),
                                "/score/" + board.stored().seriesId(),
                                game));
    }

    /** A dialog names the game that the page was following, and is refused if the series has gone on meanwhile. */
    private Scoreboard authorised(Context ctx) {
        site.access()
                .requireScorer(
                        ctx,
                        () -> site.boards().of(ctx.pathParam("match")).stored().seriesId());
        Scoreboard board = site.boards().of(ctx.pathParam("match"));
        if (isFollowing(ctx)
                && !site.boards().ofSeries(board.stored().seriesId(), 0).id().equals(board.id())) {
            throw new Problem(ErrorCode.NEXT_HAS_BEGUN, "lanes.next-has-begun");
        }
        return board;
    }

    private void showState(Context ctx, Scoreboard board) {
        site.pages()
                .show(
                        ctx,
                        "scorer/state.jte",
                        ScorerView.of(board, site.alley(), site.pages().of(ctx)));
    }

    private void more(Context ctx) {
        Scoreboard board = authorised(ctx);
        Optional<String> link = site.outsideAddress(ctx)
                .map(address ->
                        address + site.access().scorerPath(board.stored().seriesId()));
        site.pages()
                .show(
                        ctx,
                        "scorer/more.jte",
                        new More(
                                board.stored(),
                                link,
                                isFollowing(ctx),
                                site.holds().holdsItsLane(board)));
    }

    /** The stream shows no more than the board does, so it needs no key. */
    private void stream(Context ctx) throws IOException {
        int game = Math.max(0, Fields.number(ctx, "game", 0));
        StoredMatch first =
                site.boards().ofSeries(ctx.pathParam("series"), game).stored();
        String series = first.seriesId();
        Page page = Page.shared(site.pages().of(ctx).language(), false);
        site.live().stream(
                ctx,
                new View(
                        "scorer " + page.language() + game + " " + series,
                        List.of(Live.series(series), Live.lane(first.lane())),
                        true,
                        () -> site.pages()
                                .render(
                                        "scorer/state.jte",
                                        page,
                                        ScorerView.of(site.boards().ofSeries(series, game), site.alley(), page))));
    }

    private void change(Context ctx) {
        // A server that has lost its database knows the game again once the host has restored it, so the phone keeps
        // the tap.
        if (!site.boards().has(ctx.pathParam("match"))) {
            throw new Problem(ErrorCode.GAME_MISSING, "web.game-missing");
        }
        Scoreboard board = authorised(ctx);
        if (Fields.text(ctx, "action").equals("ball")
                && !Fields.text(ctx, "version").isEmpty()) {
            showState(ctx, enterBall(ctx, board.id()));
        } else {
            // A whole frame is right whatever has been bowled since. One that is left unfinished is not.
            boolean wholeFrame = Fields.text(ctx, "action").equals("correct")
                    && tapped(ctx, board.match(), "value").fillsFrame();
            Integer version =
                    wholeFrame || Fields.text(ctx, "version").isEmpty() ? null : Fields.number(ctx, "version");
            showState(ctx, apply(ctx, board.id(), version, match -> change(ctx, match)));
        }
    }

    /**
     * Records a ball once, though two phones may both enter it. If both tapped on the same board, the later tap is answered
     * as done. If the later phone already showed the other's ball, only its scorer knows which ball was meant, and is asked.
     */
    private Scoreboard enterBall(Context ctx, String matchId) {
        RepeatedBalls repeats = new RepeatedBalls(site.boards());
        String entry = Fields.text(ctx, "value");
        int version = Fields.number(ctx, "version");
        boolean mustAsk = Fields.isTicked(ctx, "may-repeat") && repeats.isRecordedAfter(matchId, version - 1, entry);
        try {
            // The question comes inside the change, so that a tap that is saved already or is stale is never asked
            // about.
            return apply(ctx, matchId, version, match -> {
                if (mustAsk) {
                    throw new Problem(ErrorCode.SAME_BALL, "lanes.same-ball", latestBall(ctx, matchId));
                }
                return change(ctx, match);
            });
        } catch (Problem refused) {
            if (refused.code() == ErrorCode.STALE_VERSION && repeats.isRecordedAfter(matchId, version, entry)) {
                ctx.header("Alley-Code", "already-entered");
                return site.boards().of(matchId);
            }
            throw refused;
        }
    }

    private String latestBall(Context ctx, String matchId) {
        return ScorerView.latestBall(site.boards().of(matchId), site.pages().of(ctx));
    }

    private Scoreboard apply(Context ctx, String matchId, @Nullable Integer version, Function<Match, Change> change) {
        Request request = Fields.request(ctx, Fields.text(ctx, "action") + " " + Fields.text(ctx, "value"));
        return site.lanes()
                .change(matchId, new Lanes.Guard(version, request), change, ctx.formParam("whole-series") != null);
    }

    private static Change change(Context ctx, Match match) {
        String value = Fields.text(ctx, "value");
        int player = Fields.number(ctx, "player", match.up().orElse(0));
        int seat = Fields.number(ctx, "seat", 0);
        return switch (Fields.text(ctx, "action")) {
            case "ball" -> Change.Roll.of(match, null, value);
            case "undo" -> new Change.Undo();
            case "redo" -> new Change.Redo();
            case "correct" -> tapped(ctx, match, "value").correction();
            case "skip" -> new Change.Skip(player);
            case "remove" -> new Change.Leave(player);
            case "come-back" -> new Change.ComeBack(player);
            case "add" ->
                BowlersView.adding(
                        match,
                        LineUps.under(
                                Fields.text(ctx, "own"),
                                LineUps.player(
                                        List.of(value), Fields.text(ctx, "team"), Fields.number(ctx, "handicap", 0))));
            case "rules" ->
                new Change.OwnRules(
                        player,
                        Fields.text(ctx, "own").isEmpty() ? match.rules() : Rules.named(Fields.text(ctx, "own")));
            case "rename" -> new Change.Rename(player, seat, Bowler.named(Names.checked(value)));
            case "replace" -> new Change.Substitute(player, seat, Bowler.named(Names.checked(value)));
            case "handicap" -> new Change.Handicap(player, Fields.number(ctx, "handicap", 0));
            default -> throw new Problem(ErrorCode.BAD_FIELD, "web.bad-field", "action");
        };
    }

    private static TappedFrame tapped(Context ctx, Match match, String field) {
        return TappedFrame.read(
                match, Fields.number(ctx, "player"), Fields.number(ctx, "frame"), Fields.text(ctx, field));
    }

    private void fix(Context ctx) {
        Scoreboard board = authorised(ctx);
        Fix view = new Fix(
                path(board),
                board.version(),
                FixView.of(
                        board.match(),
                        tapped(ctx, board.match(), "marks"),
                        site.pages().of(ctx).words()));
        site.pages().show(ctx, ctx.queryParam("marks") == null ? "scorer/fix.jte" : "scorer/fixed.jte", view);
    }

    private void next(Context ctx) {
        showState(
                ctx,
                site.lanes()
                        .next(authorised(ctx).id(), NextGameView.respelled(ctx), last -> NextGameView.read(ctx, last)));
    }

    /** Whether the page goes from game to game, and is not kept on one. */
    private static boolean isFollowing(Context ctx) {
        return ctx.header("Alley-Following") != null;
    }
}
