package alley.app.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import alley.app.arcade.Levels;
import alley.app.arcade.Pilots;
import alley.app.web.arcade.WingsRoutes;
import alley.wings.Autopilot;
import alley.wings.Level;
import alley.wings.Replay;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ViewportSize;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WingsInBrowserTest extends WingsCase {
    @Test
    void keysWinALevelWhichIsKeptAndCanBeWatched() {
        Replay win = Autopilot.solve(Levels.shipped(1), 0).orElseThrow();
        Page page = phone(UPRIGHT, 1);
        fly(page, win);
        saveAs(page, "<b>김</b>");
        assertThat(page.locator("#scores tbody tr"))
                .containsText("<b>김</b>" + win.recorded().score());
        page.locator("#scores").getByText("Watch").click();
        page.waitForURL("**watch=*");
        press(page, "Watch");
        page.evaluate("frames60", 2 * win.recorded().ticks());
        assertThat(page.locator("#game")).hasAttribute("data-state", "won");
        assertThat(page.getByText("End of the replay")).isVisible();
        page.navigate("/wings");
        assertThat(page.locator("h1")).hasText("2. Two Hedges");
    }

    @Test
    void keysLoseALevelAndASwipeStartsItAgain() {
        Page page = phone(SIDEWAYS, 12);
        fly(page, Pilots.heedless(Levels.shipped(12), 0));
        assertThat(page.getByText("An eagle caught you.")).isVisible();
        assertThat(page.locator("#seeds")).hasText("0");
        page.keyboard().press("r");
        swipe(page, -80, 5);
        page.evaluate("frames60", 24);
        assertThat(page.locator("#seeds")).hasText("2");
    }

    @Test
    void everyMazeIsWholeAndLargeOnAPhoneHeldEitherWay() {
        for (ViewportSize screen : List.of(UPRIGHT, SIDEWAYS)) {
            Set<List<Integer>> sizes = new HashSet<>();
            Page page = phone(screen, 1);
            for (int level = 1; level <= Levels.COUNT; level++) {
                if (!sizes.add(List.of(
                        Levels.shipped(level).width(), Levels.shipped(level).height()))) {
                    continue;
                }
                open(page, level);
                seeWhole(page, "canvas");
                seeWhole(page, "[data-do=fly]:visible");
                press(page, "Start");
                seeWhole(page, "canvas");
                seeWhole(page, "[data-do=pause]");
                BoundingBox maze = page.locator("canvas").boundingBox();
                assertThat(maze.width * maze.height / (screen.width * screen.height))
                        .as("share of a screen %d wide that level %d fills", screen.width, level)
                        .isGreaterThan(0.5);
            }
        }
    }

    @Test
    void turningThePhonePausesAndSwipesStillGoTheWayTheyPoint() {
        Page page = phone(UPRIGHT, 1);
        press(page, "Start");
        swipe(page, 0, -60);
        page.evaluate("frames60", 24);
        assertThat(page.locator("#seeds")).hasText("2");
        page.setViewportSize(SIDEWAYS.width, SIDEWAYS.height);
        seeState(page, "paused");
        seeWhole(page, "canvas");
        press(page, "Continue");
        // Up on the upright screen was left, so this goes back over two empty tiles and the start.
        swipe(page, 60, 0);
        page.evaluate("frames60", 24);
        assertThat(page.locator("#seeds")).hasText("2");
        page.evaluate("frames60", 24);
        assertThat(page.locator("#seeds")).hasText("4");
        page.setViewportSize(UPRIGHT.width, UPRIGHT.height);
        seeState(page, "paused");
        seeWhole(page, "canvas");
    }

    @Test
    void thePageSaysHowToStartUntilTheBirdMoves() {
        Page phone = phone(SIDEWAYS, 1);
        press(phone, "Start");
        assertThat(phone.getByText("Swipe to start flying.")).isInViewport();
        swipe(phone, 0, 60);
        phone.evaluate("frames60", 600);
        assertThat(phone.getByText("Swipe to start flying.")).isVisible();
        swipe(phone, 60, 0);
        assertThat(phone.locator("#how-to-start")).isHidden();

        Page laptop = chromium.tv("/healthz");
        open(laptop, 1);
        laptop.keyboard().press("Enter");
        assertThat(laptop.getByText("Press an arrow key to start flying.")).isInViewport();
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
