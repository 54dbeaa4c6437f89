package alley.app.cli.lanes;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opens a page in the desktop's browser, if there is a desktop. */
final class BrowserLauncher {
    private BrowserLauncher() {}

    static void open(String link) {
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
            return;
        }
        try {
            ProcessBuilder browser = withOwnLocale(new ProcessBuilder(command), System.getProperty("alley.lc-all"));
            browser.redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException noOpener) {
            // The link has already been printed, so the user can open it by hand.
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
