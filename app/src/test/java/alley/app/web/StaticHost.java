package alley.app.web;

import alley.app.web.pocket.PocketFiles;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLConnection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Any web host, with the pocket in a folder of it. */
final class StaticHost implements AutoCloseable {
    private static final String FOLDER = "/someone/bowling/";
    final Map<String, byte[]> files = new ConcurrentHashMap<>(PocketFiles.all());
    private final HttpServer server;
    private final String address;

    StaticHost() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext(FOLDER, exchange -> {
            String name = exchange.getRequestURI()
                    .getPath()
                    .substring(FOLDER.length())
                    .replaceFirst("^$", "index.html");
            byte[] content = files.getOrDefault(name, new byte[0]);
            exchange.getResponseHeaders()
                    .add(
                            "Content-Type",
                            name.endsWith(".js")
                                    ? "text/javascript"
                                    : String.valueOf(URLConnection.guessContentTypeFromName(name)));
            exchange.sendResponseHeaders(content.length == 0 ? 404 : 200, 0);
            exchange.getResponseBody().write(content);
            exchange.close();
        });
        server.start();
        address = "http://" + Chromium.SECURE_HOST + ":" + server.getAddress().getPort() + FOLDER;
    }

    String address() {
        return address;
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
