package alley.app.web.site;

import static java.util.Objects.requireNonNull;

import alley.app.lanes.HouseSettings;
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

/** Manages the server's listening sockets: on loopback, and on the network while phones are allowed. */
public final class ListeningSockets {
    private static final int WAITING_CONNECTIONS = 4096;

    private final ServerSettings settings;
    private final Map<String, ServerConnector> added = new HashMap<>();
    private @Nullable ServerConnector first;
    private HttpConfiguration http = new HttpConfiguration();
    private final HouseSettings house;

    public ListeningSockets(ServerSettings settings, HouseSettings house) {
        this.settings = settings;
        this.house = house;
    }

    /** Opens the main socket at once, so that a port in use is reported before anything else starts. */
    public synchronized ServerConnector first(org.eclipse.jetty.server.Server jetty, HttpConfiguration configuration) {
        http = configuration;
        for (int port = settings.port(); port <= settings.port() + settings.sparePorts(); port++) {
            ServerConnector connector = connector(jetty, settings.lan() ? "0.0.0.0" : "127.0.0.1", port);
            try {
                connector.open();
                first = connector;
                return connector;
            } catch (IOException busy) {
                connector.close();
            }
        }
        throw new Problem("serve.port-in-use", settings.port());
    }

    private ServerConnector connector(org.eclipse.jetty.server.Server jetty, String address, int port) {
        ServerConnector connector = new ServerConnector(jetty, 1, 1, new HttpConnectionFactory(http));
        connector.setHost(address);
        connector.setPort(port);
        connector.setAcceptQueueSize(WAITING_CONNECTIONS);
        // The operating system would otherwise queue megabytes of old states for a screen that has stopped reading.
        connector.setAcceptedSendBufferSize(32 * 1024);
        return connector;
    }

    public synchronized int port() {
        return requireNonNull(first).getLocalPort();
    }

    /** Returns whether phones may connect. */
    public boolean isOpen() {
        return settings.lan() || house.isOn(HouseSettings.HouseSwitch.PHONES);
    }

    /** Returns whether the Desk can shut phones out, which is impossible after starting with {@code --lan}. */
    public boolean canClose() {
        return !settings.lan();
    }

    /** Allows or shuts out phones, and stores the choice. */
    public void setOpen(boolean wanted) {
        house.turn(HouseSettings.HouseSwitch.PHONES, wanted);
        follow();
    }

    /** Returns the addresses for phones, with the host's choice first, or no addresses if phones are shut out. */
    public synchronized List<String> addresses() {
        String chosen = house.address();
        if (!isOpen()) {
            return List.of();
        }
        return settings.interfaces().get().stream()
                .map(address -> "http://" + address + ":" + port())
                .sorted(Comparator.comparing(address -> !address.equals(chosen)))
                .toList();
    }

    /**
     * Opens and closes sockets to match the machine's current addresses. Each address needs its own socket, because the
     * loopback socket prevents binding the wildcard address on the same port.
     */
    public synchronized void follow() {
        if (settings.lan() || first == null) {
            return;
        }
        org.eclipse.jetty.server.Server jetty = first.getServer();
        List<String> wanted = isOpen() ? settings.interfaces().get() : List.of();
        for (String address : List.copyOf(added.keySet())) {
            if (!wanted.contains(address)) {
                drop(jetty, requireNonNull(added.remove(address)));
            }
        }
        for (String address : wanted) {
            if (!added.containsKey(address)) {
                ServerConnector connector = connector(jetty, address, port());
                try {
                    jetty.addConnector(connector);
                    connector.start();
                    added.put(address, connector);
                } catch (Exception notYet) {
                    // An address that has only just appeared may not bind yet. The next call tries again.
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
