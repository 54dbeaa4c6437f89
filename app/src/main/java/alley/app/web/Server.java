package alley.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.Alley;
import alley.app.formats.Formats;
import alley.app.lanes.Keys;
import alley.app.sheets.grid.Bounded;
import alley.app.store.DataFolder;
import alley.app.text.Problem;
import alley.app.web.api.Api;
import alley.app.web.api.GamesApi;
import alley.app.web.arcade.WingsRoutes;
import alley.app.web.board.BoardRoutes;
import alley.app.web.competitions.CompetitionRoutes;
import alley.app.web.competitions.Edits;
import alley.app.web.competitions.money.MoneyRoutes;
import alley.app.web.competitions.side.SideRoutes;
import alley.app.web.desk.BackupRoutes;
import alley.app.web.desk.DeskRoutes;
import alley.app.web.desk.HouseRoutes;
import alley.app.web.desk.StartRoutes;
import alley.app.web.http.Access;
import alley.app.web.http.Assets;
import alley.app.web.http.Body;
import alley.app.web.http.Errors;
import alley.app.web.http.Fields;
import alley.app.web.http.Gate;
import alley.app.web.http.Pages;
import alley.app.web.http.Readers;
import alley.app.web.live.Live;
import alley.app.web.pocket.PocketRoutes;
import alley.app.web.records.ImportRoutes;
import alley.app.web.records.RecordEdits;
import alley.app.web.records.RecordRoutes;
import alley.app.web.scorer.ScorerRoutes;
import alley.app.web.site.Chores;
import alley.app.web.site.Listeners;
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

    private final DataFolder.Held lock;
    private final Site site;
    private final Javalin javalin;
    private final Chores chores;

    private Server(ServerSettings settings, DataFolder.Held lock, Alley alley, Semaphore writes) {
        this.lock = lock;
        String given = settings.hostKey();
        Access access = new Access(
                given == null || given.isEmpty() ? settings.folder().secret("host.key", Keys::secret) : given,
                alley.scorerKeys());
        Listeners listeners = new Listeners(settings, alley.house());
        Live live = new Live(alley.holds(), alley::revision, writes, listeners::follow);
        Pages pages = new Pages(access, settings.language(), settings.sample());
        Site made = new Site(alley, access, pages, new Readers(pages), new Readers(pages), live, listeners);
        this.chores = new Chores(alley);
        this.site = made;
        this.javalin = Javalin.create(config -> configure(config, settings, made));
        answerHead(javalin.unsafe.internalRouter);
        javalin.start();
        listeners.follow();
        made.live().start();
        chores.start();
    }

    public static Server start(ServerSettings settings) {
        DataFolder.Held lock = settings.folder()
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
        config.http.maxRequestSize = Body.LARGEST;
        config.jetty.multipartConfig.maxTotalRequestSize(Bounded.MOST_MB, io.javalin.config.SizeUnit.MB);
        config.jetty.multipartConfig.maxInMemoryFileSize(1, io.javalin.config.SizeUnit.MB);
        config.jetty.multipartConfig.cacheDirectory(
                settings.folder().transfers().toString());
        config.http.prefer405over404 = true;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.jetty.threadPool = new QueuedThreadPool(THREADS);
        config.jetty.addConnector(site.listeners()::first);

        RoutesConfig routes = config.routes;
        Errors errors = new Errors(site.pages());
        routes.before(new Gate(settings.hostNames())::check);
        routes.exception(Exception.class, errors::answer).exception(HttpResponseException.class, errors::answer);
        routes.get("/healthz", ctx -> health(ctx, site));
        routes.get("/assets/{name}", ctx -> Assets.serve(ctx, ctx.pathParam("name")));
        routes.get(
                "/join",
                ctx -> Pages.goTo(
                        ctx, site.access().signIn(ctx, Fields.text(ctx, "key").strip())));
        new Api(site).add(routes);
        new GamesApi(site).add(routes);
        new ScorerRoutes(site).add(routes);
        new DeskRoutes(site).add(routes);
        new HouseRoutes(site).add(routes);
        new BackupRoutes(site).add(routes);
        new StartRoutes(site).add(routes);
        new RecordRoutes(site).add(routes);
        new RecordEdits(site.alley().corrections(), site.alley().people(), site.alley()::merges).add(routes);
        new ImportRoutes(site).add(routes);
        CompetitionRoutes.add(routes, site, Formats.PAGES);
        new SideRoutes(site, Formats.PAGES).add(new Edits(routes, site));
        new MoneyRoutes(site, Formats.PAGES).add(new Edits(routes, site));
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
            ctx.status(503).result(site.pages().of(ctx).say(problem.message()).getBytes(UTF_8));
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
