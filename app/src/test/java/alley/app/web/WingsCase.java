package alley.app.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import alley.wings.Input;
import alley.wings.Replay;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ViewportSize;

/** What a player does on the page of Wings Quest. */
abstract class WingsCase extends BrowserCase {
    static final ViewportSize UPRIGHT = new ViewportSize(360, 640);
    static final ViewportSize SIDEWAYS = new ViewportSize(640, 320);

    // The test turns the page's clock itself, so a busy machine can't make a key late.
    private static final String BY_HAND = """
            if (!window.frames60) {
              const real = requestAnimationFrame;
              let next = null, now = 0;
              window.requestAnimationFrame = (callback) => (callback.name === "frame" ? (next = callback) : real(callback));
              window.frames60 = (count) => { for (let i = 0; i < count; i++) next((now += 1000 / 60 + 1e-6)); };
              Math.random = () => 0;
            }
            """;

    Page phone(ViewportSize screen, int level) {
        Page page = chromium.phone("/healthz");
        page.setViewportSize(screen.width, screen.height);
        open(page, level);
        return page;
    }

    static void open(Page page, int level) {
        open(page, "/wings?level=" + level);
    }

    static void open(Page page, String path) {
        page.addInitScript(BY_HAND);
        page.navigate(path);
        assertThat(page.locator("#mood")).not().isEmpty();
    }

    /** Presses the keys of a recorded game, for the maze as the screen shows it. */
    static void fly(Page page, Replay replay) {
        page.keyboard().press("r");
        BoundingBox maze = page.locator("canvas").boundingBox();
        boolean onEnd = maze.height > maze.width;
        int waiting = 0;
        for (Input input : replay.inputs()) {
            if (input != Input.NONE) {
                page.evaluate("frames60", 2 * waiting);
                page.keyboard().press(onEnd ? arrow(input.dy(), input.dx()) : arrow(input.dx(), input.dy()));
                waiting = 0;
            }
            waiting++;
        }
        page.evaluate("frames60", 2 * waiting);
        seeState(page, replay.recorded().outcome().id());
        assertThat(page.locator("#score"))
                .hasText(String.valueOf(replay.recorded().score()));
    }

    private static String arrow(int dx, int dy) {
        if (dx != 0) {
            return dx > 0 ? "ArrowRight" : "ArrowLeft";
        }
        return dy > 0 ? "ArrowDown" : "ArrowUp";
    }

    static void swipe(Page page, int dx, int dy) {
        page.mouse().move(200, 200);
        page.mouse().down();
        page.mouse().move(200 + dx, 200 + dy);
        page.mouse().up();
    }

    static void saveAs(Page page, String name) {
        page.locator("#player").fill(name);
        press(page, "Save");
    }

    static void seeState(Page page, String state) {
        assertThat(page.locator("#game")).hasAttribute("data-state", state);
    }

    static void seeWhole(Page page, String selector) {
        assertThat(page.locator(selector)).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.995));
    }
}
