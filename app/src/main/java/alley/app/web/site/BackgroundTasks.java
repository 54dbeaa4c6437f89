package alley.app.web.site;

import alley.app.Alley;
import alley.app.web.http.ErrorResponses;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Runs pending record updates and daily backups periodically, on a thread that no request waits for. */
public final class BackgroundTasks implements AutoCloseable {
    private static final int EVERY_SECONDS = 10;

    private final Alley alley;
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();

    public BackgroundTasks(Alley alley) {
        this.alley = alley;
    }

    public void start() {
        for (Runnable task : List.<Runnable>of(alley.competitions().pendingUpdates()::clear, alley.backups()::follow)) {
            var unused =
                    thread.scheduleWithFixedDelay(() -> attempt(task), EVERY_SECONDS, EVERY_SECONDS, TimeUnit.SECONDS);
        }
    }

    private static void attempt(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException | Error failure) {
            ErrorResponses.log(failure);
        }
    }

    /** Stops the tasks and updates the day's backup, so that the backup includes the whole evening. */
    @Override
    public void close() {
        thread.shutdown();
        attempt(alley.backups()::update);
    }
}
