package alley.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OddsOnBoardTest {
    @Test
    void oddsAreShownOnRequestAndNeedsAlways(@TempDir Path data) {
        try (TestServer server = new TestServer(data)) {
            var match =
                    server.json("POST", "/api/v1/matches", "{'lane':'3','players':[{'name':'Lee'},{'name':'Kim'}]}");
            String balls = "/api/v1/matches/" + match.get("id").asString() + "/balls";
            for (char mark : ("-".repeat(36) + "9/7X").toCharArray()) {
                match = server.json("POST", balls, "{'mark':'" + mark + "','version':" + match.get("version") + "}");
            }
            assertThat(server.call("GET", "/lanes/3", "").body())
                    .contains("Kim needs 8 pins to win.", "href=\"/lanes/3?odds=on\"")
                    .doesNotContain("Chance to win");
            assertThat(server.call("GET", "/lanes/3?with=4&odds=on", "").body())
                    .contains(
                            "Chance to win",
                            "data-live=\"/lanes/3/live?with=4&amp;odds=on\"",
                            "href=\"/lanes/3?with=4\"");
        }
    }
}
