package alley.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import java.util.ArrayList;
import java.util.List;

/**
 * The screens of one test, each with cookies and storage of its own, in a browser that all tests share.
 * Closing them fails the test if a script threw or a page broke its Content-Security-Policy.
 */
public final class Chromium implements AutoCloseable {
    // Under a name, a page is an insecure context, as it is on a phone that reaches the server over Wi-Fi.
    static final String HOST = "alley.test";
    /** Under this one it is secure, as it is on an HTTPS host. */
    static final String SECURE_HOST = "alley.localhost";

    static final int PATIENCE_MS = 20_000;
    private static final String REPORT_VIOLATIONS = """
            addEventListener("securitypolicyviolation", (event) => {
              throw new Error(`${event.violatedDirective} blocked ${event.blockedURI} on ${event.documentURI}`);
            });
            """;

    private final TestServer server;
    private final Browser browser;
    private final List<BrowserContext> screens = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    public Chromium(TestServer server) {
        this(server, Browsers.SHARED);
    }

    Chromium(TestServer server, Browser browser) {
        this.server = server;
        this.browser = browser;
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
                browser.newContext(options.setLocale("en-US").setBaseURL("http://" + HOST + ":" + server.port()));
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
}
