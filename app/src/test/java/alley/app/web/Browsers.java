package alley.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.CLI;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds Chromium, or installs it, and starts it. */
final class Browsers {
    private static final String[] WHOLE = {"chromium", "chromium-browser", "google-chrome"};
    private static final List<String> FLAGS = List.of(
            "--host-resolver-rules=MAP " + Chromium.HOST + " 127.0.0.1, MAP " + Chromium.SECURE_HOST
                    + " 127.0.0.1, MAP * ~NOTFOUND",
            "--no-proxy-server",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
            "--disable-gpu",
            "--no-first-run",
            // Pages are laid out as ever, but a quarter as many pixels are drawn.
            "--force-device-scale-factor=0.5",
            // No page lives long enough to repay the optimising compilers.
            "--js-flags=--max-opt=1",
            "--in-process-gpu",
            "--enable-features=NetworkServiceInProcess2",
            // Each window's address bar would load two pages of its own. This list replaces Playwright's.
            "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,PaintHolding,RenderDocument,"
                    + "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying");
    private static final Playwright PLAYWRIGHT = start();

    /** The headless shell if there is one. It is the same engine without the windows, and a quarter less work. */
    static final Browser SHARED = launch(
            new BrowserType.LaunchOptions(), onPath("chromium-headless-shell").or(() -> onPath(WHOLE)));

    private Browsers() {}

    /** A whole browser, for what the shell can't say. The caller closes it. */
    static Browser whole() {
        return launch(new BrowserType.LaunchOptions().setChannel("chromium"), onPath(WHOLE));
    }

    private static Playwright start() {
        PlaywrightAssertions.setDefaultAssertionTimeout(Chromium.PATIENCE_MS);
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
        return playwright;
    }

    private static Browser launch(BrowserType.LaunchOptions options, Optional<Path> program) {
        program.ifPresentOrElse(options::setExecutablePath, Browsers::install);
        return PLAYWRIGHT.chromium().launch(options.setArgs(FLAGS));
    }

    private static Optional<Path> onPath(String... names) {
        return Stream.of(names)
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
