package alley.app.web.site;

import static java.util.Objects.requireNonNull;

import alley.app.lanes.House;
import alley.app.text.Problem;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.jspecify.annotations.Nullable;

/** Where the server listens: on loopback, and on the network once phones are let in. */
public final class Listeners {
    private static final int WAITING_CONNECTIONS = 4096;

    private final ServerSettings settings;
    private final Map<String, ServerConnector> added = new HashMap<>();
    private @Nullable ServerConnector first;
    private HttpConfiguration http = new HttpConfiguration();
    private final House house;

    public Listeners(ServerSettings settings, House house) {
        this.settings = settings;
        this.house = house;
    }

    /** Binds the port at once, so that a port in use is reported before anything else starts. */
    public synchronized ServerConnector first(org.eclipse.jetty.server.Server jetty, HttpConfiguration configuration) {
        http = configuration;
        ServerConnector connector = connector(jetty, settings.lan() ? "0.0.0.0" : "127.0.0.1", settings.port());
        try {
            connector.open();
        } catch (IOException e) {
            throw new Problem("serve.port-in-use", settings.port());
        }
        first = connector;
        return connector;
    }

    private ServerConnector connector(org.eclipse.jetty.server.Server jetty, String address, int port) {
        ServerConnector connector = new ServerConnector(jetty, 1, 1, new HttpConnectionFactory(http));
        connector.setHost(address);
        connector.setPort(port);
        connector.setAcceptQueueSize(WAITING_CONNECTIONS);
        // The system would otherwise queue megabytes of old states for a screen that has stopped reading.
        connector.setAcceptedSendBufferSize(32 * 1024);
        return connector;
    }

    public synchronized int port() {
        return requireNonNull(first).getLocalPort();
    }

    /** Whether phones may join. */
    public boolean isOpen() {
        return settings.lan() || house.isOn(House.Switch.PHONES);
    }

    /** Whether the Desk can shut phones out again, which it can't when the server was started with {@code --lan}. */
    public boolean canClose() {
        return !settings.lan();
    }

    /** The choice is remembered. */
    public void setOpen(boolean wanted) {
        house.turn(House.Switch.PHONES, wanted);
        follow();
    }

    /** The server's addresses for phones, the one that the host chose first. There are none while it is closed. */
    public synchronized List<String> addresses() {
        String chosen = house.address();
        return !isOpen()
                ? List.of()
                : settings.interfaces().get().stream()
                        .map(address -> "http://" + address + ":" + port())
                        .sorted(Comparator.comparing(address -> !address.equals(chosen)))
                        .toList();
    }

    /** The loopback socket keeps the port from a wildcard one, so each address gets its own, as addresses come and go. */
    public synchronized void follow() {
        if (settings.lan() || first == null) {
            return;
        }
        org.eclipse.jetty.server.Server jetty = first.getServer();
        List<String> wanted = isOpen() ? settings.interfaces().get() : List.of();
        for (String gone : added.keySet().stream()
                .filter(address -> !wanted.contains(address))
                .toList()) {
            drop(jetty, requireNonNull(added.remove(gone)));
        }
        for (String address : wanted) {
            if (!added.containsKey(address)) {
                ServerConnector connector = connector(jetty, address, port());
                try {
                    jetty.addConnector(connector);
                    connector.start();
                    added.put(address, connector);
                } catch (Exception notYet) {
                    // An address that has only just appeared is tried again on the next round.
                    drop(jetty, connector);
                }
            }
        }
    }

    private static void drop(org.eclipse.jetty.server.Server jetty, ServerConnector connector) {
        org.eclipse.jetty.util.component.LifeCycle.stop(connector);
        jetty.removeConnector(connector);
    }
}
