package alley.app.web.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Content that screens can watch live.
 *
 * @param name the key under which views that render the same text share one rendering
 * @param subjects the matches, series or lanes whose changes alter the view
 */
public record LiveView(String name, List<String> subjects, boolean forPage, Supplier<String> render, RenderPool pool) {
    /** The thread pool for a slow view, so that scoreboards never wait. Odds and results have separate pools. */
    public enum RenderPool {
        NONE,
        ODDS,
        RESULTS
    }

    public LiveView(String name, List<String> subjects, boolean forPage, Supplier<String> render) {
        this(name, subjects, forPage, render, RenderPool.NONE);
    }

    /** Returns a view of competition results, which is rendered again only when {@code version} changes. */
    public static LiveView ofResults(String name, Supplier<Object> version, Supplier<String> render) {
        AtomicReference<Map.Entry<Object, String>> last = new AtomicReference<>(Map.entry("", ""));
        Supplier<String> unlessSame = () -> {
            Object now = version.get();
            return last.updateAndGet(known -> known.getKey().equals(now) ? known : Map.entry(now, render.get()))
                    .getValue();
        };
        return new LiveView(name, List.of(LiveUpdates.ALL_LANES), true, unlessSame, RenderPool.RESULTS);
    }

    public LiveView on(RenderPool other) {
        return new LiveView(name, subjects, forPage, render, other);
    }

    /** Renders the view as one server-sent event. */
    byte[] event() {
        Stream<String> lines = render.get().lines().map(String::strip).filter(line -> !line.isEmpty());
        return lines.collect(Collectors.joining(" ", "data: ", "\n\n")).getBytes(UTF_8);
    }
}
