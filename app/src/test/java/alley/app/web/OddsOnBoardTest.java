package alley.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import alley.bowling.Match;
import alley.bowling.Rules;
import alley.bowling.odds.BowlerSkill;
import alley.bowling.odds.FinalScoreForecast;
import alley.bowling.odds.ScoreDistribution;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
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
            assertThat(figures(server))
                    .as("Lee has 17, and Kim 10 with two balls to come")
                    .hasSize(2)
                    .satisfies(both -> assertThat(both.get(1)).isGreaterThan(90));
            match = server.json("POST", balls, "{'mark':'-','version':" + match.get("version") + "}");
            // Kim's last ball is at a full rack: 8 or more wins, and 7 ties.
            Match last = server.server()
                    .alley()
                    .boards()
                    .of(match.get("id").asString())
                    .match();
            ScoreDistribution kim = FinalScoreForecast.of(last.player(1), bowler -> BowlerSkill.usual(Rules.TENPIN));
            assertThat(figures(server))
                    .containsExactly(
                            Math.round(100 * kim.chanceBelow(17)), Math.round(100 * (1 - kim.chanceBelow(18))));
        }
    }

    private static List<Long> figures(TestServer server) {
        return Pattern.compile("([0-9]+)%<")
                .matcher(server.call("GET", "/lanes/3?odds=on", "").body())
                .results()
                .map(found -> Long.valueOf(found.group(1)))
                .toList();
    }
}
