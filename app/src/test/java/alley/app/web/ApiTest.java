package alley.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import alley.app.web.http.JsonBody;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ApiTest extends Served {
    @Test
    void startsTeamsBakerLinesAndHandicaps() {
        match = start(
                "{'players':[{'name':'Kim','team':'Red','handicap':20},{'name':'Blue','bowlers':['Lee','Park']}]}");
        JsonNode now = roll("3", "4");
        assertThat(now.get("lane").asString()).isEqualTo("1");
        assertThat(now.at("/players/1/bowlers")).hasToString("[\"Lee\",\"Park\"]");
        assertThat(now.at("/teams/0/scratch").asInt()).isEqualTo(7);
        assertThat(now.at("/teams/0/total").asInt()).isEqualTo(27);
        assertThat(now.get("up").asInt()).isEqualTo(1);
    }

    @Test
    void takesBallsByStandingPinsAndOutOfTurn() {
        JsonNode now = server.json("POST", match + "/balls", "{'standing':[7,10],'player':1,'version':0}", as(key));
        assertThat(now.at("/players/0/game/frames")).isEmpty();
        assertThat(now.at("/players/1/game/frames/0/pins")).hasToString("[8]");
        assertThat(now.at("/players/1/game/frames/0/splits")).hasToString("[true]");
    }

    @Test
    void undoesAndRedoesAcrossARestart() {
        JsonNode bowled = roll("7", "/");
        assertThat(server.json("POST", match + "/undo", "{'version':2}").at("/players/0/game/frames/0/pins"))
                .hasToString("[7]");
        server.close();
        server.start();
        assertThat(server.json("POST", match + "/redo", "{'version':3}").get("players"))
                .isEqualTo(bowled.get("players"));
        assertProblem(call("POST", match + "/redo", "{'version':4}"), 422, "nothing-to-redo");
    }

    @Test
    void keepsACorrectionWithItsTime() {
        roll("7", "2");
        Instant before = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        JsonNode fix = server.json("PUT", match + "/players/0/frames/1", "{'marks':'7/','version':2}")
                .at("/corrections/0");
        assertThat(Instant.parse(fix.get("at").asString())).isBetween(before, Instant.now());
        assertThat(fix.get("was").asString()).isEqualTo("72");
        assertThat(fix.get("became").asString()).isEqualTo("7/");
        server.close();
        server.start();
        assertThat(roll().at("/corrections/0")).isEqualTo(fix);
    }

    @Test
    void startsTheNextGameOnceUnderTheSameKey() {
        roll("3", "4");
        JsonNode next = server.json("POST", match + "/next", "{'order':[1,0]}", as(key));
        assertThat(next.at("/players/1/name").asString()).isEqualTo("Kim");
        assertThat(next.at("/players/1/seriesTotal").asInt()).isEqualTo(7);
        assertThat(server.json("POST", match + "/next", "")).isEqualTo(next);
        match = MATCHES + "/" + next.get("id").asString();
        assertThat(strike(as(key)).statusCode()).isEqualTo(200);
    }

    @Test
    void appliesARepeatedWriteOnceAcrossARestart() {
        String lineUp = "{'players':[{'name':'Park'}]}";
        JsonNode started = server.json("POST", MATCHES, lineUp, "Idempotency-Key", "start");
        JsonNode first = server.json("POST", match + "/balls", "{'mark':'4','version':0}", "Idempotency-Key", "ball");
        server.close();
        server.start();
        assertThat(server.json("POST", match + "/balls", "{'mark':'4','version':0}", "Idempotency-Key", "ball"))
                .isEqualTo(first);
        assertThat(server.json("POST", MATCHES, lineUp, "Idempotency-Key", "start"))
                .isEqualTo(started);
        assertThat(version()).isEqualTo(1);
    }

    @Test
    void ofScorersEnteringTheSameBallOneWins() {
        assertThat(IntStream.range(0, 8)
                        .parallel()
                        .mapToObj(each -> call("POST", match + "/balls", "{'mark':'4','version':0}")
                                .statusCode())
                        .toList())
                .containsOnly(200, 409)
                .containsOnlyOnce(200);
    }

    @Test
    void refusesWithAProblemDocumentAndChangesNothing() {
        roll("7");
        String balls = match + "/balls";
        for (String body : List.of("{", "[]", "{} {}", "{'mark':'1','mark':'2','version':1}")) {
            assertProblem(call("POST", balls, body), 400, "not-json");
        }
        for (String body : List.of(
                "", "{'mark':'1'}", "{'mark':'1','standing':[],'version':1}", "{'standing':[1.5],'version':1}")) {
            assertProblem(call("POST", balls, body), 400, "bad-field");
        }
        assertProblem(call("GET", MATCHES + "/none", ""), 404, "no-such-match");
        assertProblem(call("GET", "/api/v1/none", ""), 404, "not-found");
        assertProblem(call("DELETE", match, ""), 405, "wrong-method");
        assertProblem(call("POST", balls, "{'mark':'1','version':0}"), 409, "stale-version");
        assertProblem(call("POST", balls, "{'mark':'4','version':1}"), 422, "too-many-pins");
        assertProblem(call("POST", balls, "{'standing':[11],'version':1}"), 422, "no-such-pin");
        assertProblem(call("POST", balls, "{'mark':'1','player':-1,'version':1}"), 422, "no-such-player");
        assertProblem(call("POST", balls, "{" + " ".repeat(JsonBody.LARGEST) + "}"), 413, "too-large");
        assertThat(version()).isEqualTo(1);
    }

    @Test
    void refusesALargeBodyThatStatesNoLength() throws IOException {
        String body = " ".repeat(JsonBody.LARGEST + 1);
        try (Wire wire = new Wire(
                "127.0.0.1",
                server.port(),
                "POST " + match + "/next HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + key
                        + "\r\nTransfer-Encoding: chunked\r\n\r\n" + Integer.toHexString(body.length()) + "\r\n" + body
                        + "\r\n0\r\n\r\n")) {
            assertThat(wire.status()).isEqualTo(413);
        }
    }

    @Test
    void oddValuesAreRefusedAndNeverAServerError() {
        roll("7");
        List<java.net.http.HttpResponse<String>> answers = new ArrayList<>();
        for (String frame : List.of("0", "-1", "2", "11", "2147483647", "x")) {
            answers.add(call("PUT", match + "/players/0/frames/" + frame, "{'marks':'X','version':1}"));
        }
        for (String players : List.of(
                "",
                "1",
                "{'name':' '}",
                "{'name':'A','bowlers':[]}",
                "{'name':'A','handicap':301}",
                "{'name':'A'},{'name':'a'}",
                "{'name':'A\\ud800'}",
                "{'name':'\\u001b'}")) {
            answers.add(call("POST", MATCHES, "{'players':[" + players + "]}"));
        }
        for (String path : List.of(
                "/lanes/%20",
                "/lanes/%20/live", "/lanes/3?with=%3C", "/desk/matches?page=x", "/score/" + series + "?game=9")) {
            answers.add(call("GET", path, ""));
        }
        answers.add(call("POST", match + "/next", "{'order':[7]}"));
        answers.add(call("POST", "/score/" + series + "/" + id + "/changes", "action=ball&value=%zz"));
        assertThat(answers)
                .allSatisfy(answer ->
                        assertThat(answer.statusCode()).as(answer.body()).isBetween(400, 422));
    }
}
