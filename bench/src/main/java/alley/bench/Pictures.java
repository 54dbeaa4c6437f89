package alley.bench;

import static java.util.Objects.requireNonNull;

import alley.app.store.DataFolder;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ScreenshotAnimations;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Takes the guides' screenshots from the demo, in Korean too for the guides that are translated. */
public record Pictures(Page page, String address, Path folder, String language) {
    private static final String CLUB_NIGHT = "/desk/leagues/2/weeks/8";

    private record Screen(int width, int height) {
        static final Screen PHONE = new Screen(360, 640);
        static final Screen LAPTOP = new Screen(1280, 720);
    }

    public static void main(String[] args) throws IOException {
        for (String language : List.of("en", "ko")) {
            DataFolder profile = DataFolder.temporary();
            try (ServerProcess demo = ServerProcess.demo(language);
                    Chromium browser = new Chromium(profile.path(), Screen.LAPTOP.width(), Screen.LAPTOP.height())) {
                Pictures pictures = new Pictures(browser.newPage(), demo.address(), Path.of(args[0]), language);
                pictures.firstEvening();
                pictures.clubNight();
                if (language.equals("en")) {
                    pictures.theRest();
                }
            } finally {
                profile.delete();
            }
        }
    }

    private void firstEvening() {
        open(Screen.PHONE, "/play/4?lang=" + language);
        take("names");
        open(Screen.LAPTOP, "/lanes/2");
        // Wait until the lanes have bowled a few frames.
        page.waitForCondition(
                () -> Integer.parseInt(page.locator("[data-match]").getAttribute("data-version")) > 25,
                new Page.WaitForConditionOptions().setTimeout(180_000));
        // Reload, so that no celebration covers the score.
        page.reload();
        take("board");
        takeOnLaptop("desk", "/join?key=" + ServerProcess.HOST_KEY);
        open(Screen.PHONE, requireNonNull(page.locator("#score-1").getAttribute("href")));
        take("scorer");
        if (language.equals("en")) {
            page.locator("[id^=frame-][data-frame='1']:visible").first().click();
            page.locator("#fix").waitFor();
            take("correct");
        }
    }

    private void clubNight() {
        open(Screen.PHONE, CLUB_NIGHT);
        page.locator("[data-do=tick-all]").click();
        takeStep("club-who");
        page.locator("#attendance button.primary").click();
        page.waitForURL("**step=2");
        takeStep("club-draw");
        open(Screen.PHONE, "/desk/leagues/2/weeks/7?step=3");
        takeStep("club-scores");
        open(Screen.PHONE, "/desk/leagues/2/weeks/7?step=4");
        takeStep("club-result");
    }

    private void takeStep(String name) {
        page.locator("nav.steps").evaluate("steps => steps.scrollIntoView()");
        take(name);
    }

    private void theRest() {
        takeOnLaptop("roster", "/desk/leagues/1");
        takeOnLaptop("week", "/desk/leagues/1/weeks/7");
        takeOnLaptop("standings", "/leagues/1");
        takeOnLaptop("history", "/desk/leagues/1/history");
        takeOnLaptop("entries", "/desk/leagues/3/sides");
        takeOnLaptop("leaderboard", "/leagues/3/tv");
    }

    private void takeOnLaptop(String name, String path) {
        open(Screen.LAPTOP, path);
        take(name);
    }

    private void open(Screen screen, String path) {
        page.setViewportSize(screen.width(), screen.height());
        if (!requireNonNull(page.navigate(address + path)).ok()) {
            throw new IllegalStateException("The demo has no page " + path);
        }
    }

    private void take(String name) {
        page.waitForLoadState();
        page.screenshot(new Page.ScreenshotOptions()
                .setAnimations(ScreenshotAnimations.DISABLED)
                .setPath(folder.resolve(name + (language.equals("en") ? "" : "." + language) + ".png")));
    }
}
