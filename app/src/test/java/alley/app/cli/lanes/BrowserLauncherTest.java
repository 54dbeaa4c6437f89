package alley.app.cli.lanes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BrowserLauncherTest {
    @Test
    void theBrowserGetsTheLocaleThatTheUserHad() {
        ProcessBuilder browser = new ProcessBuilder("xdg-open");
        browser.environment().put("LC_ALL", "C.UTF-8");
        assertThat(BrowserLauncher.withOwnLocale(browser, "ko_KR.UTF-8").environment())
                .containsEntry("LC_ALL", "ko_KR.UTF-8");
        assertThat(BrowserLauncher.withOwnLocale(browser, "").environment()).doesNotContainKey("LC_ALL");
    }
}
