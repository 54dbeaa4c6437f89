package alley.app.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.Media;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ScreensInBrowserTest extends BrowserCase {
    private static final String BAKER = """
            {'lane':'2','players':[{'name':'한강 스트라이커즈','bowlers':['김민수','Christopher Robin','정다은'],'handicap':20},
            {'name':'The Thursday Night Owls','bowlers':['Ann','Bob']}]}""";

    /** The texts that don't lie whole within the box around them. */
    private static Object cutShort(Page page, String texts, String box) {
        return page.locator(texts).evaluateAll("""
                (all, box) => all.filter((each) => {
                  const range = document.createRange();
                  range.selectNodeContents(each);
                  const [text, room] = [range.getBoundingClientRect(), each.closest(box).getBoundingClientRect()];
                  const slack = parseFloat(getComputedStyle(each).fontSize) / 5;
                  return text.left < room.left - 1 || text.right > room.right + 1 || text.top < room.top - slack || text.bottom > room.bottom + slack;
                }).map((each) => each.textContent)""", box);
    }

    private static double fontSize(Locator text) {
        return ((Number) text.evaluate("(each) => parseFloat(getComputedStyle(each).fontSize)")).doubleValue();
    }

    @Test
    void aPhoneHeldSidewaysShowsTheSheetAndWhoIsUpBesideTheKeysAndThePins() {
        startWith("{'rules':'duckpin','players':[{'name':'A'},{'name':'B'},{'name':'C'},{'name':'D'}]}");
        bowlElsewhere("- - 10 X X");
        Page phone = scorer();
        assertEquals(List.of(), cutShort(phone, ".boxes .long", "i"));
        phone.setViewportSize(640, 320);
        for (String entry : List.of(".keys", ".deck")) {
            for (String part : List.of("h1", ".line.up", ".pad " + entry)) {
                assertThat(phone.locator(part))
                        .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.98));
            }
            phone.locator(".to-other").tap();
        }
        assertEquals(List.of(), cutShort(phone, ".boxes .long", "i"));
    }

    @Test
    void aTvShowsLongNamesWholeAndLarge() {
        start("Bartholomew Featherstone", "Wolfeschlegelsteinhaus", "Kim", "Lee", "Park");
        Page tv = chromium.tv("/1");
        assertEquals(List.of(), cutShort(tv, ".who h2", ".who"));
        assertEquals(
                fontSize(tv.locator(".who h2").last()),
                fontSize(tv.locator(".who h2").first()));

        startWith(BAKER);
        bowlElsewhere("X X");
        Page pair = chromium.tv("/lanes/1?with=2");
        assertThat(pair.locator(".thrower").first()).hasText("Christopher Robin");
        assertEquals(List.of(), cutShort(pair, ".who h2, .thrower", ".who"));
        assertTrue(fontSize(pair.locator(".thrower").first()) >= 20);
    }

    @Test
    void paperHasWholeNamesEveryBakerBowlerAndEveryCorrectionThatStands() {
        startWith(BAKER);
        bowlElsewhere("X ".repeat(24).strip());
        for (int frame = 1; frame <= 7; frame++) {
            server.json(
                    "PUT",
                    api() + "/players/0/frames/" + frame,
                    "{'marks':'" + frame + "/','version':" + version() + "}");
            if (frame == 2 || frame == 7) {
                server.json("POST", api() + "/undo", "{'version':" + version() + "}");
            }
        }
        Page paper = chromium.tv("/2");
        paper.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        paper.setViewportSize(980, 700);

        assertEquals(List.of(), cutShort(paper, ".who h2, .rotation", ".who"));
        assertThat(paper.locator(".rotation:visible"))
                .hasText(new String[] {"김민수, Christopher Robin, 정다은", "Ann, Bob"});
        assertThat(paper.locator(".corrections li:visible"))
                .containsText(new String[] {"to 1/", "to 3/", "to 4/", "to 5/", "to 6/"});
        assertThat(paper.locator(".corrections li")).hasCount(5);
        BoundingBox name = paper.locator(".teams .name").first().boundingBox();
        assertTrue(paper.locator(".teams b").first().boundingBox().x < name.x + name.width + 20);
    }

    @Test
    void eachCelebrationIsItsOwnAndIsOverInTwoSeconds() {
        start("Kim");
        Page tv = chromium.tv("/1");
        Map<String, String> kinds = new LinkedHashMap<>();
        kinds.put("X", "strike");
        kinds.put("X X", "streak");
        kinds.put("7 /", "spare");
        kinds.put("S8 /", "split");
        kinds.forEach((marks, kind) -> {
            bowlElsewhere(marks);
            Locator cheer = tv.locator(".fresh .cheer[data-kind=" + kind + "]");
            Number seconds = (Number) cheer.evaluate("(each) => parseFloat(getComputedStyle(each).animationDuration)");
            assertTrue(seconds.doubleValue() > 0 && seconds.doubleValue() <= 2, kind);
        });

        tv.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        assertThat(tv.locator(".cheer")).hasCSS("animation-name", "calm");
        assertThat(tv.locator(".cheer .flying")).isHidden();
    }

    @Test
    void theBoardsStylesUseNothingThatCameAfterChromium94() {
        Pattern later = Pattern.compile(
                "@container|@layer|\\dcq[a-z]|\\d[dsl]v[hw]|color-mix|:has\\(|subgrid|text-wrap|[;{]\\s*(translate|rotate|scale):|\\((width|height) *[<>]");
        List<String> styles = Pattern.compile("/assets/[-a-z]+\\.css")
                .matcher(server.call("GET", "/lanes/1", "").body() + "/assets/brackets.css /assets/leaderboard.css")
                .results()
                .map(found -> found.group())
                .toList();
        assertTrue(styles.contains("/assets/board.css"));
        for (String style : styles) {
            assertEquals(
                    List.of(),
                    later.matcher(server.call("GET", style, "").body())
                            .results()
                            .map(found -> found.group())
                            .toList(),
                    style);
        }
    }
}
