package alley.bench;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A headless browser whose profile is on disk, as a real browser's is. */
final class Chromium implements AutoCloseable {
    private final Playwright playwright =
            Playwright.create(new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    private final BrowserContext context;

    Chromium(Path profile, int width, int height) {
        BrowserType.LaunchPersistentContextOptions options = new BrowserType.LaunchPersistentContextOptions()
                .setExecutablePath(Path.of(System.getenv().getOrDefault("CHROMIUM", "/usr/bin/chromium")))
                // The address bar would load two pages of its own alongside the page being timed.
                .setArgs(List.of("--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"))
                .setViewportSize(width, height);
        context = playwright.chromium().launchPersistentContext(profile, options);
    }

    Page newPage() {
        return context.newPage();
    }

    @Override
    public void close() {
        context.close();
        playwright.close();
    }
}
