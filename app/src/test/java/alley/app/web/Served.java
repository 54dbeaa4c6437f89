package alley.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Gives each test a server, with Kim and Lee about to bowl on lane 3. */
@Timeout(120)
abstract class Served {
    static final String MATCHES = "/api/v1/matches";

    Path data;
    TestServer server;
    String id;
    String match;
    String series;
    String key;

    @BeforeEach
    void serve(@TempDir Path folder) {
        data = folder.resolve("data");
        server = new TestServer(data);
        JsonNode started = server.json("POST", MATCHES, "{'lane':'3','players':[{'name':'Kim'},{'name':'Lee'}]}");
        id = started.get("id").asString();
        match = MATCHES + "/" + id;
        series = started.get("series").asString();
        key = started.get("scorerKey").asString();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    String start(String body) {
        return MATCHES + "/" + server.json("POST", MATCHES, body).get("id").asString();
    }

    HttpResponse<String> call(String method, String path, String body, String... headers) {
        return server.call(method, path, body.replace('\'', '"'), headers);
    }

    HttpResponse<String> strike(String... headers) {
        return call("POST", match + "/balls", "{'mark':'X','version':" + version() + "}", headers);
    }

    int version() {
        return server.json("GET", match, "").get("version").asInt();
    }

    JsonNode roll(String... marks) {
        for (String mark : marks) {
            assertThat(call("POST", match + "/balls", "{'mark':'" + mark + "','version':" + version() + "}")
                            .statusCode())
                    .isEqualTo(200);
        }
        return server.json("GET", match, "");
    }
    /** The header for a key, or for none if that is empty. */
    static String[] as(String key) {
        return new String[] {"Authorization", key.isEmpty() ? "None" : "Bearer " + key};
    }

    static void assertProblem(HttpResponse<String> answer, int status, String code) {
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(status);
        assertThat(answer.headers().firstValue("Content-Type").orElseThrow()).startsWith("application/problem+json");
        JsonNode problem = JsonMapper.shared().readTree(answer.body());
        assertThat(problem.get("status").asInt()).isEqualTo(status);
        assertThat(problem.get("code").asString()).isEqualTo(code);
        assertThat(problem.get("detail").asString()).isNotBlank();
    }
}
