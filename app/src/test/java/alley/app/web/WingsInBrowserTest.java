package alley.app.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import alley.app.arcade.Levels;
import alley.app.arcade.Pilots;
import alley.app.web.arcade.WingsRoutes;
import alley.wings.Autopilot;
import alley.wings.Input;
import alley.wings.Level;
import alley.wings.Replay;
import com.microsoft.playwright.Page;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WingsInBrowserTest extends BrowserCase {
    // The test turns the page's clock itself, so a busy machine can't make a key late.
    private static final String BY_HAND = """
            let next = null, now = 0;
            window.requestAnimationFrame = (callback) => (next = callback);
            window.frames60 = (count) => { for (let i = 0; i < count; i++) next((now += 1000 / 60 + 1e-6)); };
            Math.random = () => 0;
            """;

    private static void fly(Page page, Replay replay) {
        page.addInitScript(BY_HAND);
        page.navigate("/wings?level=" + Levels.numberOf(replay.level()));
        assertThat(page.locator("#mood")).not().isEmpty();
        int waiting = 0;
        for (Input input : replay.inputs()) {
            if (input != Input.NONE) {
                page.evaluate("frames60", 2 * waiting);
                page.keyboard()
                        .press("Arrow" + input.name().charAt(0)
                                + input.name().substring(1).toLowerCase(Locale.ROOT));
                waiting = 0;
            }
            waiting++;
        }
        page.evaluate("frames60", 2 * waiting);
        assertThat(page.locator("#game"))
                .hasAttribute("data-state", replay.recorded().outcome().id());
        assertThat(page.locator("#score"))
                .hasText(String.valueOf(replay.recorded().score()));
    }

    @Test
    void keysWinALevelWhichIsKeptAndCanBeWatched() {
        Replay win = Autopilot.solve(Levels.shipped(1), 0).orElseThrow();
        Page page = chromium.phone("/healthz");
        fly(page, win);
        page.locator("[name=name]").fill("<b>김</b>");
        press(page, "Save");
        assertThat(page.locator("#scores tr"))
                .containsText("<b>김</b>" + win.recorded().score());
        page.getByText("Watch").click();
        page.waitForURL("**watch=*");
        press(page, "Watch");
        page.evaluate("frames60", 2 * win.recorded().ticks());
        assertThat(page.locator("#game")).hasAttribute("data-state", "won");
        page.navigate("/wings");
        assertThat(page.locator("h1")).hasText("2. Two Hedges");
    }

    @Test
    void keysLoseALevelAndASwipeStartsItAgain() {
        Page page = chromium.phone("/healthz");
        fly(page, Pilots.heedless(Levels.shipped(12), 0));
        assertThat(page.getByText("An eagle caught you.")).isVisible();
        assertThat(page.locator("#seeds")).hasText("0");
        page.keyboard().press("r");
        page.mouse().move(200, 300);
        page.mouse().down();
        page.mouse().move(120, 305);
        page.evaluate("frames60", 24);
        assertThat(page.locator("#seeds")).hasText("2");
    }

    @Test
    void replaysEndAlikeOnTheJvmAndInChromium() {
        Page page = chromium.tv("/wings");
        for (int number = 1; number <= Levels.COUNT; number++) {
            Level level = Levels.shipped(number);
            for (Replay replay :
                    List.of(Autopilot.solve(level, 0).orElseThrow(), Pilots.heedless(level, 987_654_321))) {
                Object again = page.evaluate(
                        "async (text) => (await import('/assets/wings-engine.js')).watch(text).replay()",
                        replay.toString());
                assertThat(again).isEqualTo(replay.toString());
            }
        }
    }

    private HttpResponse<String> submit(String name, Object replay) {
        return server.call(
                "POST", "/wings/scores", "name=" + name + "&replay=" + URLEncoder.encode(replay.toString(), UTF_8));
    }

    @Test
    void aScoreIsWhatItsInputsComeTo() {
        Replay win = Autopilot.solve(Levels.shipped(1), 0).orElseThrow();
        String boast = win.toString().replaceFirst("score: \\d+", "score: 99999");
        assertThat(submit("Kim", boast).body())
                .contains("<b>" + win.recorded().score())
                .doesNotContain("99999");
        assertThat(submit("KIM", win).body()).containsOnlyOnce("watch=");
        assertThat(submit("Lee", win.toString().replaceAll("inputs: .*", "inputs: U"))
                        .statusCode())
                .isEqualTo(422);
        assertThat(submit("Lee", Autopilot.solve(Level.read("B..."), 0).orElseThrow())
                        .statusCode())
                .isEqualTo(422);
        assertThat(server.call("POST", "/desk/wings/1/remove", "", "Authorization", "None")
                        .statusCode())
                .isEqualTo(401);
        assertThat(server.call("POST", "/desk/wings/1/remove", "").statusCode()).isEqualTo(303);
        assertThat(server.call("GET", "/wings?watch=1", "").statusCode()).isEqualTo(404);
        assertThat(IntStream.range(0, 2 * WingsRoutes.SCORES_A_MINUTE + 1)
                        .map(i -> submit("Lee", "").statusCode()))
                .contains(429);
    }
}
