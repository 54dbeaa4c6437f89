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
import alley.bowling.Player;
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
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Serves the scorer's page, which follows a series from game to game, and the dialogs of that page. */
public final class ScorerRoutes {
    private static final String SERIES = "/score/{series}";
    private static final String MATCH = SERIES + "/{match}";

    private final Site site;

    /** The data for the scorer's page. The page stays on {@code game}, or follows the series if that number is 0. */
    public record Shown(ScorerView state, String series, int game) {}

    /** The dialog that corrects a frame of the match at {@code path}. */
    public record Fix(String path, int version, FixView fix) {}

    /** The menu of rare actions. {@code link} lets a second phone score, if a phone can reach the server. */
    public record More(StoredMatch stored, Optional<String> link, boolean following, boolean holdsLane) {}

    public ScorerRoutes(Site site) {
        this.site = site;
    }

    /** Returns the path under which a match's changes are posted and its dialogs are served. */
    public static String path(Scoreboard board) {
        return "/score/" + board.stored().seriesId() + "/" + board.id();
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
            site.holds().end(authorisedMatch(ctx).stored().seriesId());
            showState(ctx, authorisedMatch(ctx));
        });
        routes.post(MATCH + "/back", ctx -> {
            site.holds().takeBack(authorisedMatch(ctx).stored().seriesId(), Holds.Taking.NEVER);
            showState(ctx, authorisedMatch(ctx));
        });
        routes.get(MATCH + "/more", this::showMoreMenu);
        routes.get(MATCH + "/frame", this::showCorrection);
        routes.get(
                MATCH + "/line-up",
                ctx -> site.pages().show(ctx, "scorer/lineUp.jte", BowlersView.of(authorisedMatch(ctx))));
        routes.get(
                MATCH + "/next",
                ctx -> site.pages().show(ctx, "scorer/next.jte", NextGameView.of(authorisedMatch(ctx))));
        routes.post(MATCH + "/next", this::startNextGame);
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
        ScorerView state = ScorerView.of(board, site.alley(), site.pages().of(ctx));
        String path = "/score/" + board.stored().seriesId();
        site.pages().show(ctx, "scorer/page.jte", new Shown(state, path, game));
    }

    /**
     * Checks the scorer key and returns the request's match. A page that follows the series is refused if the next game
     * has begun meanwhile.
     */
    private Scoreboard authorisedMatch(Context ctx) {
        String matchId = ctx.pathParam("match");
        site.access()
                .requireScorer(ctx, () -> site.boards().of(matchId).stored().seriesId());
        Scoreboard board = site.boards().of(matchId);
        if (isFollowing(ctx)
                && !site.boards().ofSeries(board.stored().seriesId(), 0).id().equals(board.id())) {
            throw new Problem(ErrorCode.NEXT_HAS_BEGUN, "lanes.next-has-begun");
        }
        return board;
    }

    private void showState(Context ctx, Scoreboard board) {
        ScorerView state = ScorerView.of(board, site.alley(), site.pages().of(ctx));
        site.pages().show(ctx, "scorer/state.jte", state);
    }

    private void showMoreMenu(Context ctx) {
        Scoreboard board = authorisedMatch(ctx);
        Optional<String> link = site.outsideAddress(ctx)
                .map(address ->
                        address + site.access().scorerPath(board.stored().seriesId()));
        boolean holdsLane = site.holds().holdsItsLane(board);
        site.pages().show(ctx, "scorer/more.jte", new More(board.stored(), link, isFollowing(ctx), holdsLane));
    }

    /** Streams the scorer's view. The stream shows no more than the public scoreboard, so it needs no key. */
    private void stream(Context ctx) throws IOException {
        int game = Math.max(0, Fields.number(ctx, "game", 0));
        StoredMatch first =
                site.boards().ofSeries(ctx.pathParam("series"), game).stored();
        String series = first.seriesId();
        Page page = Page.shared(site.pages().of(ctx).language(), false);
        Supplier<String> render = () -> {
            ScorerView state = ScorerView.of(site.boards().ofSeries(series, game), site.alley(), page);
            return site.pages().render("scorer/state.jte", page, state);
        };
        List<String> subjects = List.of(Live.series(series), Live.lane(first.lane()));
        site.live().stream(ctx, new View("scorer " + page.language() + game + " " + series, subjects, true, render));
    }

    private void change(Context ctx) {
        // This error code makes the phone keep the tap, to send it again after the host restores a lost database.
        if (!site.boards().has(ctx.pathParam("match"))) {
            throw new Problem(ErrorCode.GAME_MISSING, "web.game-missing");
        }
        Scoreboard board = authorisedMatch(ctx);
        if (Fields.text(ctx, "action").equals("ball")
                && !Fields.text(ctx, "version").isEmpty()) {
            showState(ctx, enterBall(ctx, board.id()));
        } else {
            // Correcting a whole frame is safe whatever has been bowled since, so it skips the version check.
            boolean wholeFrame = Fields.text(ctx, "action").equals("correct")
                    && tappedFrame(ctx, board.match(), "value").fillsFrame();
            Integer version =
                    wholeFrame || Fields.text(ctx, "version").isEmpty() ? null : Fields.number(ctx, "version");
            showState(ctx, apply(ctx, board.id(), version, match -> readChange(ctx, match)));
        }
    }

    /**
     * Records a ball once, even if two phones both enter it. If both phones showed the same version, the later tap is
     * answered as already done. If the later phone already showed the other phone's ball, its scorer is asked whether a
     * new ball was meant.
     */
    private Scoreboard enterBall(Context ctx, String matchId) {
        RepeatedBalls repeats = new RepeatedBalls(site.boards());
        String entry = Fields.text(ctx, "value");
        int version = Fields.number(ctx, "version");
        boolean mustAsk = Fields.isTicked(ctx, "may-repeat") && repeats.isRecordedAfter(matchId, version - 1, entry);
        try {
            // Asking inside the change means that an already saved or stale tap never raises the question.
            return apply(ctx, matchId, version, match -> {
                if (mustAsk) {
                    throw new Problem(ErrorCode.SAME_BALL, "lanes.same-ball", latestBall(ctx, matchId));
                }
                return readChange(ctx, match);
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

    private static Change readChange(Context ctx, Match match) {
        String value = Fields.text(ctx, "value");
        int player = Fields.number(ctx, "player", match.up().orElse(0));
        int seat = Fields.number(ctx, "seat", 0);
        return switch (Fields.text(ctx, "action")) {
            case "ball" -> Change.Roll.of(match, null, value);
            case "undo" -> new Change.Undo();
            case "redo" -> new Change.Redo();
            case "correct" -> tappedFrame(ctx, match, "value").correction();
            case "skip" -> new Change.Skip(player);
            case "remove" -> new Change.Leave(player);
            case "come-back" -> new Change.ComeBack(player);
            case "add" -> {
                Player latecomer =
                        LineUps.player(List.of(value), Fields.text(ctx, "team"), Fields.number(ctx, "handicap", 0));
                yield BowlersView.adding(match, LineUps.under(Fields.text(ctx, "own"), latecomer));
            }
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

    private static TappedFrame tappedFrame(Context ctx, Match match, String field) {
        return TappedFrame.read(
                match, Fields.number(ctx, "player"), Fields.number(ctx, "frame"), Fields.text(ctx, field));
    }

    private void showCorrection(Context ctx) {
        Scoreboard board = authorisedMatch(ctx);
        TappedFrame frame = tappedFrame(ctx, board.match(), "marks");
        FixView fix = FixView.of(board.match(), frame, site.pages().of(ctx).words());
        Fix view = new Fix(path(board), board.version(), fix);
        site.pages().show(ctx, ctx.queryParam("marks") == null ? "scorer/fix.jte" : "scorer/fixed.jte", view);
    }

    private void startNextGame(Context ctx) {
        String matchId = authorisedMatch(ctx).id();
        showState(ctx, site.lanes().next(matchId, NextGameView.respelled(ctx), last -> NextGameView.read(ctx, last)));
    }

    /** Returns whether the scorer's page follows the series from game to game, instead of staying on one game. */
    private static boolean isFollowing(Context ctx) {
        return ctx.header("Alley-Following") != null;
    }
}
