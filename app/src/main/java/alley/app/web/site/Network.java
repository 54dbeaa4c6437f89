package alley.app.web.site;

import java.net.Inet4Address;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The addresses at which phones could reach this machine, read from its interfaces without contacting anyone. */
public final class Network {
    private static final Pattern VIRTUAL =
            Pattern.compile("(?i).*(docker|br-|veth|virbr|vmnet|vbox|virtual|tun|tap|wsl).*");

    private Network() {}

    /** The likeliest first: a real adapter before a virtual one, and a home network before others. */
    public static List<String> addresses() {
        Map<String, Integer> ranks = new LinkedHashMap<>();
        try {
            for (NetworkInterface adapter : NetworkInterface.networkInterfaces().toList()) {
                if (adapter.isUp() && !adapter.isLoopback()) {
                    int rank = VIRTUAL.matcher(adapter.getName() + adapter.getDisplayName())
                                    .matches()
                            ? 2
                            : 0;
                    adapter.inetAddresses()
                            .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                            .forEach(address ->
                                    ranks.put(address.getHostAddress(), rank + (address.isSiteLocalAddress() ? 0 : 1)));
                }
            }
        } catch (SocketException noNetwork) {
            return List.of();
        }
        return ranks.keySet().stream().sorted(Comparator.comparing(ranks::get)).toList();
    }
}
