package alley.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.CLI;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The screens of one test, each with cookies and storage of its own, in a browser that all tests share.
 * Closing them fails the test if a script threw or a page broke its Content-Security-Policy.
 */
public final class Chromium implements AutoCloseable {
    // Under a name, a page is an insecure context, as it is on a phone that reaches the server over Wi-Fi.
    private static final String HOST = "alley.test";
    /** Under this one it is secure, as it is on an HTTPS host. */
    static final String SECURE_HOST = "alley.localhost";

    private static final int PATIENCE_MS = 20_000;
    private static final String REPORT_VIOLATIONS = """
            addEventListener("securitypolicyviolation", (event) => {
              throw new Error(`${event.violatedDirective} blocked ${event.blockedURI} on ${event.documentURI}`);
            });
            """;
    private static final Browser BROWSER = launch();

    private final TestServer server;
    private final List<BrowserContext> screens = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    public Chromium(TestServer server) {
        this.server = server;
    }

    /** Opens a path, or a whole link, on a new phone. */
    public Page phone(String path) {
        return open(
                new Browser.NewContextOptions()
                        .setViewportSize(360, 640)
                        .setIsMobile(true)
                        .setHasTouch(true),
                path);
    }

    /** Opens a path, or a whole link, on a new TV. */
    public Page tv(String path) {
        return open(new Browser.NewContextOptions().setViewportSize(1920, 1080), path);
    }

    /** Opens the Desk on a laptop, signed in as the host. */
    public Page desk() {
        return open(new Browser.NewContextOptions().setViewportSize(1280, 720), "/join?key=" + TestServer.HOST_KEY);
    }

    private Page open(Browser.NewContextOptions options, String path) {
        BrowserContext screen =
                BROWSER.newContext(options.setLocale("en-US").setBaseURL("http://" + HOST + ":" + server.port()));
        screens.add(screen);
        screen.setDefaultTimeout(PATIENCE_MS);
        screen.addInitScript(REPORT_VIOLATIONS);
        screen.onWebError(error -> faults.add(error.error()));
        Page page = screen.newPage();
        page.navigate(path);
        return page;
    }

    @Override
    public void close() {
        screens.forEach(BrowserContext::close);
        assertThat(faults).as("script errors and policy violations").isEmpty();
    }

    private static Browser launch() {
        BrowserType.LaunchOptions options = new BrowserType.LaunchOptions()
                .setArgs(List.of(
                        "--host-resolver-rules=MAP " + HOST + " 127.0.0.1, MAP " + SECURE_HOST
                                + " 127.0.0.1, MAP * ~NOTFOUND",
                        "--no-proxy-server",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-quic",
                        "--disable-gpu",
                        // Pages are laid out as ever, but a quarter as many pixels are drawn.
                        "--force-device-scale-factor=0.5",
                        // Each window's address bar would load two pages of its own. This list replaces Playwright's.
                        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,PaintHolding,"
                                + "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying",
                        "--no-first-run"));
        // Not Playwright's headless shell, which can't say whether the pocket is installable.
        options.setChannel("chromium");
        onPath().ifPresentOrElse(options::setExecutablePath, Chromium::install);
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
        return playwright.chromium().launch(options);
    }

    private static Optional<Path> onPath() {
        return Stream.of("chromium", "chromium-browser", "google-chrome")
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .map(folder -> Path.of(folder, name)))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    /** Playwright's installer ends its JVM, so it gets one of its own. It does nothing if the browser is there. */
    private static void install() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        try {
            Process installer = new ProcessBuilder(
                            java,
                            "-cp",
                            System.getProperty("java.class.path"),
                            CLI.class.getName(),
                            "install",
                            "--no-shell",
                            "chromium")
                    .redirectErrorStream(true)
                    .start();
            installer.getInputStream().transferTo(System.err);
            assertThat(installer.onExit().join().exitValue())
                    .as("Playwright's install of Chromium (or put chromium on PATH)")
                    .isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
