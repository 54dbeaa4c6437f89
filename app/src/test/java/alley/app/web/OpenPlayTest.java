package alley.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import alley.app.records.BowlerDirectory;
import alley.app.web.desk.StartRoutes;
import alley.bowling.Rules;
import alley.bowling.stats.Rate;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OpenPlayTest extends Served {
    private static final String FORM = "rules=tenpin&name=Ann&own=bumpers&name=Bob&own=&request=";
    private static final String REQUEST = "0123456789abcdef0123456789abcdef";

    private HttpResponse<String> walkUp(String lane, String request) {
        return call("POST", "/play/" + lane, FORM + request, as(""));
    }

    private static String location(HttpResponse<String> answer) {
        return answer.headers().firstValue("Location").orElse("");
    }

    @Test
    void aLaneInUseIsNeverTakenAndAFormSentTwiceStartsOnce() {
        call("POST", "/desk/open-play", "");
        assertThat(walkUp("3", "").statusCode()).isEqualTo(409);
        assertThat(call("POST", "/play/3", FORM, "Authorization", "None", "Alley-Displace", "yes")
                        .statusCode())
                .isEqualTo(409);

        String link = location(walkUp("4", REQUEST));
        assertThat(link).startsWith("/join?key=");
        assertThat(location(walkUp("4", REQUEST))).isEqualTo(link);

        call("POST", "/desk/series/" + link.replaceAll(".*=|-.*", "") + "/revoke", "");
        assertThat(walkUp("4", REQUEST).statusCode()).isEqualTo(409);
    }

    @Test
    void bumpersPutNoChildOnAnotherGame() {
        assertThat(call("POST", "/desk/matches", FORM.replace("tenpin", "duckpin"))
                        .body())
                .contains("Ann has bumpers or no-tap");
    }

    @Test
    void aProgramsRequestKeyHandsOverNoSeries() {
        String theirs = server.json(
                        "POST", MATCHES, "{'lane':'8','players':[{'name':'Kim'}]}", "Idempotency-Key", REQUEST)
                .get("scorerKey")
                .asString();
        call("POST", "/desk/open-play", "");
        assertThat(location(walkUp("4", REQUEST))).startsWith("/join?key=").doesNotContain(theirs);
    }

    @Test
    void aLaneThatTheCentreLacksIsOfferedNowhereAndRefused() {
        call("POST", "/desk/open-play", "");
        for (String lane : List.of("999", "5", "0", "BAR")) {
            assertThat(call("GET", "/play/" + lane, "", as("")).statusCode())
                    .as(lane)
                    .isEqualTo(404);
            assertThat(walkUp(lane, "").statusCode()).as(lane).isEqualTo(404);
            assertThat(call("GET", "/lanes/" + lane, "", as("")).body()).doesNotContain("/play/");
        }
        assertThat(walkUp("04", "").statusCode()).isEqualTo(303);
    }

    @Test
    void aGameThatTheHostStartsOnAnExtraLaneCanBeWatchedButLeavesNoLaneToTake() {
        call("POST", "/desk/open-play", "");
        String extra = server.json("POST", MATCHES, "{'lane':'12','players':[{'name':'Kim'}]}")
                .get("series")
                .asString();
        assertThat(location(call("GET", "/play/12", "", as("")))).contains(extra + "/or-watch");
        call("POST", "/desk/series/" + extra + "/end", "");
        assertThat(call("GET", "/", "", as("")).body()).contains("/play/4").doesNotContain("/play/12");
    }

    @Test
    void startsAreLimited() {
        call("POST", "/desk/lanes", "lanes=120");
        call("POST", "/desk/open-play", "");
        assertThat(IntStream.rangeClosed(0, 2 * StartRoutes.STARTS_A_MINUTE)
                        .map(lane -> walkUp("1" + lane, "").statusCode()))
                .startsWith(303)
                .contains(429);
    }

    @Test
    void theHostsChoicesOutliveTheServer() {
        call("POST", "/desk/open-play", "");
        call("POST", "/desk/phones", "");
        call("POST", "/desk/lanes", "lanes=6");
        server.close();
        server.start();

        assertThat(server.server().phoneAddresses()).containsExactly("http://127.0.0.2:" + server.port());
        assertThat(call("GET", "/desk/lane-cards", "").body())
                .contains("/play/6")
                .doesNotContain("/play/7");
        assertThat(call("GET", "/lanes/5", "", as("")).body()).contains("Scan to start bowling");
        assertThat(location(call("GET", "/05", "", as("")))).isEqualTo("/lanes/5");
    }

    @Test
    void aBowlersOwnRulesLastThroughTheSeriesAndStayOutOfTenPinAverages() {
        match = start("{'players':[{'name':'Ann','rules':'no-tap-9'},{'name':'Bob'}]}");
        JsonNode finished = roll(("9 9 - ".repeat(9) + "9 9 9 9 -").split(" ", -1));
        assertThat(finished.at("/players/0/game/total").asInt()).isEqualTo(300);
        assertThat(finished.at("/players/1/game/total").asInt()).isEqualTo(90);
        server.close();
        server.start();

        assertThat(server.json("POST", match + "/next", "{}").get("players").findValuesAsString("rules"))
                .containsExactly("no-tap-9", "tenpin");
        assertThat(server.server().alley().people().all())
                .extracting(
                        person -> person.bowler().name(),
                        BowlerDirectory.BowlerSummary::rules,
                        BowlerDirectory.BowlerSummary::average)
                .containsExactly(
                        tuple("Ann", Rules.NO_TAP_9, new Rate(300, 1)), tuple("Bob", Rules.TENPIN, new Rate(90, 1)));
    }

    @Test
    void aDialogCannotChangeAGameThatTheSeriesHasLeft() {
        roll("7", "2");
        call("POST", match + "/next", "{}");
        String path = "/score/" + series + "/" + id + "/changes";
        String fix = "action=correct&player=0&frame=1&value=X";

        assertThat(call("POST", path, fix, "Alley-Following", "yes").statusCode())
                .isEqualTo(409);
        assertThat(version()).isEqualTo(2);
        assertThat(call("POST", path, fix).statusCode()).isEqualTo(200);
    }
}
