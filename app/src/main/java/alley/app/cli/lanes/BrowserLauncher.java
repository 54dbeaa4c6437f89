package alley.app.cli.lanes;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Opens a page in the desktop's browser, if there is a desktop. */
final class BrowserLauncher {
    private static final int OPENER_SECONDS = 5;

    private BrowserLauncher() {}

    static void open(String link) {
        launch(link);
    }

    /** Waits for the opener, because the launcher's window closes when Alley exits, and would end the opener too. */
    static void openBeforeExit(String link) throws InterruptedException {
        Process opener = launch(link);
        if (opener != null) {
            opener.waitFor(OPENER_SECONDS, TimeUnit.SECONDS);
        }
    }

    private static @Nullable Process launch(String link) {
        String system = System.getProperty("os.name");
        boolean linuxDesktop = System.getenv("DISPLAY") != null || System.getenv("WAYLAND_DISPLAY") != null;
        List<String> command;
        if (system.startsWith("Windows")) {
            command = List.of("rundll32", "url.dll,FileProtocolHandler", link);
        } else if (system.startsWith("Mac")) {
            command = List.of("open", link);
        } else if (linuxDesktop) {
            command = List.of("xdg-open", link);
        } else {
            return null;
        }
        try {
            ProcessBuilder browser = withOwnLocale(new ProcessBuilder(command), System.getProperty("alley.lc-all"));
            return browser.redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException noOpener) {
            // The link has already been printed, so the user can open it by hand.
            return null;
        }
    }

    /** Restores the user's {@code LC_ALL}, which the launcher overrides for Java, so the browser keeps its language. */
    static ProcessBuilder withOwnLocale(ProcessBuilder browser, @Nullable String was) {
        if (was != null) {
            browser.environment().compute("LC_ALL", (name, ours) -> was.isEmpty() ? null : was);
        }
        return browser;
    }
}
