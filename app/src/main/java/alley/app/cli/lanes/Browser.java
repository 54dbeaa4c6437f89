package alley.app.cli.lanes;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opens a page in the desktop's browser, if there is a desktop. */
final class Browser {
    private Browser() {}

    static void open(String link) {
        String system = System.getProperty("os.name");
        boolean linuxDesktop = System.getenv("DISPLAY") != null || System.getenv("WAYLAND_DISPLAY") != null;
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", link)
                : system.startsWith("Mac")
                        ? List.of("open", link)
                        : linuxDesktop ? List.of("xdg-open", link) : List.of();
        try {
            if (!command.isEmpty()) {
                withOwnLocale(new ProcessBuilder(command), System.getProperty("alley.lc-all"))
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start();
            }
        } catch (IOException noOpener) {
            // The link has been printed, which is all that a machine without a browser needs.
        }
    }

    /** The launcher sets {@code LC_ALL} for Java's sake, and says what it was. A browser would take its language from it. */
    static ProcessBuilder withOwnLocale(ProcessBuilder browser, @Nullable String was) {
        if (was != null) {
            browser.environment().compute("LC_ALL", (name, ours) -> was.isEmpty() ? null : was);
        }
        return browser;
    }
}
