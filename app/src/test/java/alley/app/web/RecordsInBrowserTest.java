package alley.app.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;

class RecordsInBrowserTest extends BrowserCase {
    private static final String SHEET = """
            이름;날짜;기록
            <i>김</i>;3/7/2024;X 9{10}- 8/ X X X X X X 8{7-10}1
            <i>김</i>;3/7/2024;150
            <i>김</i>;3/7/2024;X 99
            """;

    @Test
    void aSheetIsPreviewedImportedReadAndTakenBack() {
        Page page = chromium.desk();

        page.navigate("/desk/import");
        page.setInputFiles(
                "[name=files]", new FilePayload("기록.csv", "text/csv", SHEET.getBytes(Charset.forName("MS949"))));
        assertThat(page.locator("#preview")).containsText("Choose the date order");
        page.selectOption("[name=order]", "MDY");
        assertThat(page.locator("#preview")).containsText("2 games would be added");
        assertThat(page.locator("#preview .bad")).containsText("기록.csv:4: Frame 2");
        page.check("[name=skip-bad]");
        press(page, "Import");
        assertThat(page.locator("#preview")).containsText("2 games were added");

        Page phone = chromium.phone("/bowlers");
        phone.getByText("<i>김</i>").click();
        assertThat(phone.locator(".figures a").first()).containsText("374 pins in 2 games");
        assertThat(phone.locator("#trend canvas")).isVisible();
        phone.locator(".leaves a").first().click();
        assertThat(phone.locator("tbody tr")).containsText("7 Mar 2024<i>김</i> 224");
        phone.getByText("224").click();
        assertThat(phone.getByText("Frame 10: left standing 7-10")).isVisible();
        assertThat(server.call("GET", "/bowlers/1/export?format=csv", "").body())
                .contains("2024-03-07,,,tenpin,150");
        assertThat(server.call("POST", "/desk/games/1/delete", "", "Authorization", "None")
                        .statusCode())
                .isEqualTo(401);

        press(page, "Take back");
        assertThat(page.locator("#preview")).isEmpty();
        phone.navigate("/bowlers");
        assertThat(phone.getByText("No games yet.")).isVisible();
    }
}
