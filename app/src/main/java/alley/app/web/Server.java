package alley.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.Alley;
import alley.app.competitions.ui.CompetitionRoutes;
import alley.app.competitions.ui.EditRoutes;
import alley.app.competitions.ui.money.MoneyRoutes;
import alley.app.competitions.ui.sidegames.SideGameRoutes;
import alley.app.formats.Formats;
import alley.app.lanes.RandomKeys;
import alley.app.sheets.grid.SizeLimitedStream;
import alley.app.store.DataFolder;
import alley.app.text.Problem;
import alley.app.web.api.GamesApi;
import alley.app.web.api.MatchesApi;
import alley.app.web.arcade.WingsRoutes;
import alley.app.web.board.BoardRoutes;
import alley.app.web.desk.BackupRoutes;
import alley.app.web.desk.DeskRoutes;
import alley.app.web.desk.HouseRoutes;
import alley.app.web.desk.StartRoutes;
import alley.app.web.http.AccessControl;
import alley.app.web.http.Assets;
import alley.app.web.http.CrossSiteGuard;
import alley.app.web.http.ErrorResponses;
import alley.app.web.http.JsonBody;
import alley.app.web.http.PageCache;
import alley.app.web.http.PageRenderer;
import alley.app.web.http.RequestFields;
import alley.app.web.live.LiveUpdates;
import alley.app.web.pocket.PocketRoutes;
import alley.app.web.records.ImportRoutes;
import alley.app.web.records.RecordEditRoutes;
import alley.app.web.records.RecordRoutes;
import alley.app.web.scorer.ScorerRoutes;
import alley.app.web.site.BackgroundTasks;
import alley.app.web.site.ListeningSockets;
import alley.app.web.site.ServerSettings;
import alley.app.web.site.Site;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.router.Endpoint;
import io.javalin.router.InternalRouter;
import io.javalin.router.ParsedEndpoint;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** The web server: the pages, the API and the live streams, on one data folder. */
public final class Server implements AutoCloseable {

    private static final int THREADS = 48;

    private final DataFolder.FolderLock lock;
    private final Site site;
    private final Javalin javalin;
    private final BackgroundTasks chores;

    private Server(ServerSettings settings, DataFolder.FolderLock lock, Alley alley, Semaphore writes) {
        this.lock = lock;
        String given = settings.hostKey();
        AccessControl access = new AccessControl(
                given == null || given.isEmpty() ? settings.folder().secret("host.key", RandomKeys::secret) : given,
                alley.scorerKeys());
        ListeningSockets listeners = new ListeningSockets(settings, alley.house());
        LiveUpdates live = new LiveUpdates(alley.assignments(), alley::revision, writes, listeners::follow);
        PageRenderer pages = new PageRenderer(access, settings.language(), settings.sample());
        Site made = new Site(alley, access, pages, new PageCache(pages), new PageCache(pages), live, listeners);
        this.chores = new BackgroundTasks(alley);
        this.site = made;
        this.javalin = Javalin.create(config -> configure(config, settings, made));
        answerHead(javalin.unsafe.internalRouter);
        javalin.start();
        listeners.follow();
        made.live().start();
        chores.start();
    }

    public static Server start(ServerSettings settings) {
        DataFolder.FolderLock lock = settings.folder()
                .tryServerLock()
                .orElseThrow(() ->
                        new Problem("serve.already-running", settings.folder().path()));
        Alley alley = null;
        try {
            Semaphore writes = new Semaphore(0);
            alley = Alley.open(
                    settings.folder(), Formats.MODULES, Clock.system(ZoneId.systemDefault()), writes::release);
            alley.store().verify();
            alley.store().seal();
            settings.folder().clearTransfers();
            return new Server(settings, lock, alley, writes);
        } catch (RuntimeException failure) {
            if (alley != null) {
                alley.close();
            }
            lock.close();
            throw failure;
        }
    }

    private static void configure(JavalinConfig config, ServerSettings settings, Site site) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.maxRequestSize = JsonBody.LARGEST;
        config.jetty.multipartConfig.maxTotalRequestSize(SizeLimitedStream.MAX_MB, io.javalin.config.SizeUnit.MB);
        config.jetty.multipartConfig.maxInMemoryFileSize(1, io.javalin.config.SizeUnit.MB);
        config.jetty.multipartConfig.cacheDirectory(
                settings.folder().transfers().toString());
        config.http.prefer405over404 = true;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.jetty.threadPool = new QueuedThreadPool(THREADS);
        config.jetty.addConnector(site.listeners()::first);

        RoutesConfig routes = config.routes;
        ErrorResponses errors = new ErrorResponses(site.pages());
        routes.before(new CrossSiteGuard(settings.hostNames())::check);
        routes.exception(Exception.class, errors::answer).exception(HttpResponseException.class, errors::answer);
        routes.get("/healthz", ctx -> health(ctx, site));
        routes.get("/assets/{name}", ctx -> Assets.serve(ctx, ctx.pathParam("name")));
        routes.get(
                "/join",
                ctx -> PageRenderer.goTo(
                        ctx,
                        site.access().signIn(ctx, RequestFields.text(ctx, "key").strip())));
        new MatchesApi(site).add(routes);
        new GamesApi(site).add(routes);
        new ScorerRoutes(site).add(routes);
        new DeskRoutes(site).add(routes);
        new HouseRoutes(site).add(routes);
        new BackupRoutes(site).add(routes);
        new StartRoutes(site).add(routes);
        new RecordRoutes(site).add(routes);
        new RecordEditRoutes(site.alley().corrections(), site.alley().people(), site.alley()::merges).add(routes);
        new ImportRoutes(site).add(routes);
        CompetitionRoutes.add(routes, site, Formats.PAGES);
        new SideGameRoutes(site, Formats.PAGES).add(new EditRoutes(routes, site));
        new MoneyRoutes(site, Formats.PAGES).add(new EditRoutes(routes, site));
        new WingsRoutes(site).add(routes);
        new PocketRoutes().add(routes);
        // Last, because a board's short address would match any one word.
        new BoardRoutes(site).add(routes);
    }

    /** By itself Javalin answers HEAD with 200 wherever a route might match. Jetty leaves the body out. */
    private static void answerHead(InternalRouter router) {
        for (ParsedEndpoint route : router.allHttpHandlers()) {
            if (route.endpoint.method.equals(HandlerType.GET)) {
                router.addHttpEndpoint(new Endpoint(HandlerType.HEAD, route.endpoint.path, route.endpoint.handler));
            }
        }
    }

    /** A screen that is out of touch shows what this says. */
    private static void health(Context ctx, Site site) {
        ctx.contentType("text/plain;charset=utf-8");
        try {
            site.alley().store().refuseIfGone();
            site.live().refuseIfStuck();
            ctx.result("ok");
        } catch (Problem problem) {
            ctx.status(503).result(site.page(ctx).say(problem.message()).getBytes(UTF_8));
        }
    }

    public Alley alley() {
        return site.alley();
    }

    public String localAddress() {
        return "http://127.0.0.1:" + site.listeners().port();
    }

    public List<String> phoneAddresses() {
        return site.listeners().addresses();
    }

    /** A link that signs the host in, from a phone too when phones may join. */
    public String hostLink() {
        return phoneAddresses().stream().findFirst().orElse(localAddress())
                + site.access().hostPath();
    }

    public String oneTimeHostLink() {
        return localAddress() + site.access().oneTimeHostPath();
    }

    /** Keeps the host's link in a private file, and returns that file. */
    public Path writeSignInFile() {
        Path file = site.alley().store().folder().path().resolve("host-link.txt");
        file.toFile().delete();
        site.alley().store().folder().secret("host-link.txt", this::hostLink);
        return file;
    }

    Site site() {
        return site;
    }

    void route(String path, Handler handler) {
        javalin.unsafe.internalRouter.addHttpEndpoint(new Endpoint(HandlerType.GET, path, handler));
    }

    /** Every route but those for HEAD, such as {@code GET /healthz}. */
    List<String> routes() {
        return javalin.unsafe.internalRouter.allHttpHandlers().stream()
                .filter(handler -> !handler.endpoint.method.equals(HandlerType.HEAD))
                .map(handler -> handler.endpoint.method + " " + handler.endpoint.path)
                .toList();
    }

    @Override
    public void close() {
        site.live().close();
        javalin.stop();
        site.resultReaders().close();
        site.recordReaders().close();
        chores.close();
        site.alley().close();
        lock.close();
    }
}
