package alley.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import alley.app.web.site.QrCodes;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What programs and browsers expect of any server. */
class HttpTest extends Served {
    @Tag("teavm")
    @Test
    void thePocketIsServedAsAFolderWithEveryFileThatItsPageNames() {
        assertThat(call("GET", "/pocket", "").headers().firstValue("Location")).hasValue("pocket/");
        Document page = Jsoup.parse(call("GET", "/pocket/", "").body());
        List<String> files = new ArrayList<>(page.select("link").eachAttr("href"));
        files.addAll(page.select("script").eachAttr("src"));
        assertThat(files).contains("manifest.json", "pocket.js");
        for (String file : files) {
            assertThat(call("GET", "/pocket/" + file, "").statusCode()).as(file).isEqualTo(200);
        }
        assertThat(call("GET", "/pocket/nothing.js", "").statusCode()).isEqualTo(404);
    }

    @Test
    void aKeyStandsForOneRequestWhateverItsVersionAndSpacing() {
        String[] key = {"Idempotency-Key", "one"};
        assertThat(call("POST", match + "/balls", "{'mark':'7','version':0}", key)
                        .statusCode())
                .isEqualTo(200);
        server.close();
        server.start();
        assertThat(call("POST", match + "/balls", "{ 'version': 1, 'mark': '7' }", key)
                        .statusCode())
                .isEqualTo(200);
        assertProblem(call("POST", match + "/balls", "{'mark':'2','version':1}", key), 422, "key-reused");
        assertProblem(call("POST", match + "/undo", "{'version':1}", key), 422, "key-reused");
        assertProblem(call("POST", match + "/next", "{}", key), 422, "key-reused");
        assertThat(version()).isEqualTo(1);
        assertThat(call("POST", MATCHES, "{'players':[{'name':'A'}]}", key).statusCode())
                .isEqualTo(201);
        assertProblem(call("POST", MATCHES, "{'players':[{'name':'B'}]}", key), 422, "key-reused");
    }

    @Test
    void aWrongMethodIsToldTheRightOnes() {
        assertThat(call("DELETE", match, "").headers().firstValue("Allow")).hasValue("GET, HEAD");
        assertThat(call("GET", match + "/balls", "").headers().firstValue("Allow"))
                .hasValue("POST");
    }

    @Test
    void headAnswersAsGetWould() {
        for (String path :
                List.of(match, MATCHES + "/none", "/nothing", "/leagues/7", "/bowlers", "/desk", "/lanes/3")) {
            HttpResponse<String> head = call("HEAD", path, "", as(""));
            assertThat(head.statusCode())
                    .as(path)
                    .isEqualTo(call("GET", path, "", as("")).statusCode());
            assertThat(head.body()).isEmpty();
        }
        assertThat(call("HEAD", match + "/events", "").statusCode()).isEqualTo(200);
        assertThat(server.server().site().live().openStreams()).isZero();
    }

    @Test
    void twoAlleysOnOneComputerKeepTheirOwnCookies(@TempDir Path second) {
        try (TestServer other = new TestServer(second)) {
            List<String> names = Stream.of(server, other)
                    .map(each -> each.call("GET", "/join?key=" + TestServer.HOST_KEY, "")
                            .headers()
                            .firstValue("Set-Cookie")
                            .orElseThrow()
                            .replaceAll("=.*", ""))
                    .toList();
            assertThat(names).doesNotHaveDuplicates();
            String both = names.get(1) + "=another-key; " + names.get(0) + "=" + TestServer.HOST_KEY;
            assertThat(call("GET", "/desk", "", "Authorization", "None", "Cookie", both)
                            .statusCode())
                    .isEqualTo(200);
        }
    }

    @Test
    void aCodeHasAQuietZoneOfFour() {
        assertThat(QrCodes.drawing("a").size()).isEqualTo(21 + 2 * 4);
    }

    @Test
    void behindAnHttpsProxyLinksAndCookiesAreSecure() throws IOException {
        for (String scheme : List.of("http", "https")) {
            String cookie = call("GET", "/join?key=" + key, "", "X-Forwarded-Proto", scheme)
                    .headers()
                    .firstValue("Set-Cookie")
                    .orElseThrow();
            assertThat(cookie.contains("Secure")).isEqualTo(scheme.equals("https"));
            String request = "GET /desk/series/" + series + " HTTP/1.0\r\nHost: bowl.test\r\nX-Forwarded-Proto: "
                    + scheme + "\r\nAuthorization: Bearer " + TestServer.HOST_KEY + "\r\n\r\n";
            try (Wire desk = new Wire("127.0.0.1", server.port(), request)) {
                assertThat(desk.rest()).contains(scheme + "://bowl.test/join?key=");
            }
        }
    }
}
