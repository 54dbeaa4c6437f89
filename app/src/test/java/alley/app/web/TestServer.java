package alley.app.web;

import alley.app.Scratch;
import alley.app.store.DataFolder;
import alley.app.text.Language;
import alley.app.web.site.ServerSettings;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A server of the test's own on loopback, which can be stopped and started again on the same port. */
public final class TestServer implements AutoCloseable {
    public static final String HOST_KEY = "the-host-key-of-this-test";

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Path data;
    private Server server;
    private int port;

    public TestServer(Path data) {
        this.data = Scratch.data(data).path();
        start();
    }

    public void start() {
        // Another loopback address stands in for the network.
        server = Server.start(new ServerSettings(
                DataFolder.of(data),
                port,
                0,
                false,
                List.of(),
                HOST_KEY,
                Language.EN,
                false,
                () -> List.of("127.0.0.2")));
        port = URI.create(server.localAddress()).getPort();
    }

    public int port() {
        return port;
    }

    Server server() {
        return server;
    }

    /** Sends a request with the host's key. Headers come as names and values, and may replace that key. */
    public HttpResponse<String> call(String method, String path, String body, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .header("Authorization", "Bearer " + HOST_KEY)
                .header(
                        "Content-Type",
                        body.startsWith("{") ? "application/json" : "application/x-www-form-urlencoded");
        for (int i = 0; i < headers.length; i += 2) {
            request.setHeader(headers[i], headers[i + 1]);
        }
        return CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    /** The JSON that a call answers with. In the body, ' stands for ". */
    public JsonNode json(String method, String path, String body, String... headers) {
        return JsonMapper.shared()
                .readTree(call(method, path, body.replace('\'', '"'), headers).body());
    }

    @Override
    public void close() {
        if (server != null) {
            server.close();
            server = null;
        }
    }
}
