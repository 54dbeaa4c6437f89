package alley.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A request written by hand to a test's server, for what an HTTP client hides: headers, and when it reads. */
final class Wire implements AutoCloseable {
    private final Socket socket = new Socket();
    private final BufferedReader in;

    Wire(String loopback, int port, String request) throws IOException {
        socket.setReceiveBufferSize(4096);
        socket.setSoTimeout(60_000);
        socket.connect(new InetSocketAddress(loopback, port));
        socket.getOutputStream().write(request.getBytes(UTF_8));
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    }
    /** HTTP/1.0, so that the answer comes without chunks. */
    static Wire get(TestServer server, String path, String host) throws IOException {
        return new Wire("127.0.0.1", server.port(), "GET " + path + " HTTP/1.0\r\nHost: " + host + "\r\n\r\n");
    }

    int status() throws IOException {
        return Integer.parseInt(in.readLine().substring(9, 12));
    }

    String rest() {
        return in.lines().collect(Collectors.joining("\n"));
    }

    String event() throws IOException {
        String line = in.readLine();
        while (line != null && !line.startsWith("data: ")) {
            line = in.readLine();
        }
        if (line == null) {
            throw new java.io.EOFException();
        }
        return line.substring("data: ".length());
    }
    /** Reads on until the match has reached a version. */
    JsonNode match(int version) throws IOException {
        JsonNode match = JsonMapper.shared().readTree(event());
        while (match.get("version").asInt() < version) {
            match = JsonMapper.shared().readTree(event());
        }
        return match;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
