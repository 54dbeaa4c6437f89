package alley.app.cli.call;

import java.time.Duration;

/** Shows a long task's progress on stderr: in place on a terminal, and every two seconds in a log. */
public final class ProgressIndicator implements AutoCloseable {
    private final Console console;
    private long due = System.nanoTime() + Duration.ofSeconds(1).toNanos();
    private boolean shown;

    public ProgressIndicator(Console console) {
        this.console = console;
    }

    public void show(String key, int fact) {
        if (System.nanoTime() > due) {
            shown = console.canRedraw();
            due = System.nanoTime() + Duration.ofMillis(shown ? 100 : 2_000).toNanos();
            String text = console.language().text(key, fact);
            console.err().print(shown ? "\r" + text + "\033[K" : text + "\n");
            console.err().flush();
        }
    }

    @Override
    public void close() {
        if (shown) {
            console.err().print("\r\033[K");
        }
    }
}
