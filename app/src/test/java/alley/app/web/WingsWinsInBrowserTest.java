package alley.app.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import alley.app.arcade.Levels;
import alley.app.arcade.Pilots;
import alley.wings.Autopilot;
import alley.wings.Replay;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import org.junit.jupiter.api.Test;

/** What becomes of a win. */
class WingsWinsInBrowserTest extends WingsCase {
    private final Replay win = Autopilot.solve(Levels.shipped(1), 0).orElseThrow();

    private Page won() {
        Page page = phone(SIDEWAYS, 1);
        fly(page, win);
        return page;
    }

    private static void seePlayers(Page page, String... names) {
        assertThat(page.locator("#scores .player")).hasText(names);
    }

    @Test
    void steeringKeysNeverTypeAName() {
        Page page = won();
        page.keyboard().type("wasd");
        page.keyboard().down("d");
        page.keyboard().press("Enter");
        assertThat(page.locator("#player")).isFocused();
        page.keyboard().down("d");
        page.keyboard().up("d");
        assertThat(page.locator("#player")).isEmpty();
        page.keyboard().type("dawn spry");
        page.keyboard().press("Enter");
        seePlayers(page, "dawn spry");
        page.keyboard().press("Enter");
        assertThat(page.locator("h1")).hasText("2. Two Hedges");
    }

    @Test
    void thePocketKeepsItsBestWithoutAName() {
        Page page = chromium.phone("/healthz");
        open(page, "/pocket/wings-en-1.html");
        fly(page, win);
        assertThat(page.locator("#verdict")).hasText("Your best on this level!");
        page.reload();
        assertThat(page.locator(".levels a small").first())
                .hasText("★ " + win.recorded().score());
    }

    @Test
    void noWayOnwardDropsAnUnsavedWin() {
        Page page = won();
        assertThat(page.getByText("Next level")).isHidden();
        page.keyboard().press("r");
        assertThat(page.locator("#verdict")).containsText("isn't saved yet");
        page.keyboard().press("Enter");
        page.keyboard().press("Enter");
        page.locator(".levels a").nth(1).click();
        seeState(page, "won");
        seeWhole(page, "#unsaved");

        page.navigate("/");
        page.navigate("/wings");
        seeState(page, "won");
        page.route("**/wings/scores*", Route::abort);
        saveAs(page, "Kim");
        assertThat(page.locator("#fault")).isVisible();
        assertThat(page.getByText("Next level")).isHidden();
        page.unrouteAll();
        page.locator("#player").press("Enter");
        seePlayers(page, "Kim");
        seeWhole(page, "#next");
        page.reload();
        seeState(page, "ready");
    }

    @Test
    void aWinNeedNotBeSaved() {
        Page page = won();
        press(page, "Don't save");
        assertThat(page.getByText("Next level")).isVisible();
        page.reload();
        seeState(page, "ready");
        seePlayers(page);
    }

    @Test
    void eachWinAsksWhoseItIsAndSaysWhetherItWasKept() {
        Page page = won();
        saveAs(page, "Kim");
        assertThat(page.locator("#verdict")).hasText("Saved. Kim is number 1 on this level.");

        open(page, 1);
        fly(page, win);
        page.keyboard().press("Enter");
        page.keyboard().press("Enter");
        assertThat(page.locator("#player")).isEmpty();
        assertThat(page.getByText("Save as Kim")).isVisible();
        saveAs(page, "Lee");
        assertThat(page.locator("#verdict")).hasText("Saved. Lee is number 2 on this level.");

        Replay worse = Pilots.worseThan(win);
        page.evaluate("(seed) => { Math.random = () => (seed + 0.5) / 1e9; }", worse.seed());
        fly(page, worse);
        press(page, "Save as Lee");
        assertThat(page.locator("#verdict")).hasText("Not saved: Lee already has a higher score on this level, 950.");
        seePlayers(page, "Kim", "Lee");
    }
}
