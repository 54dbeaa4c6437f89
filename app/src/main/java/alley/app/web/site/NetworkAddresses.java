package alley.app.web.site;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds the addresses at which phones could reach this machine, without contacting any other machine. */
public final class NetworkAddresses {
    private static final Pattern VIRTUAL =
            Pattern.compile("(?i).*(docker|br-|veth|virbr|vmnet|vbox|virtual|tun|tap|wsl).*");

    private NetworkAddresses() {}

    /** Returns the likeliest address first: real adapters before virtual ones, and private networks before public. */
    public static List<String> addresses() {
        Map<String, Integer> ranks = new LinkedHashMap<>();
        try {
            for (NetworkInterface adapter : NetworkInterface.networkInterfaces().toList()) {
                if (adapter.isUp() && !adapter.isLoopback()) {
                    String names = adapter.getName() + adapter.getDisplayName();
                    int rank = VIRTUAL.matcher(names).matches() ? 2 : 0;
                    for (InetAddress address : adapter.inetAddresses().toList()) {
                        if (address instanceof Inet4Address && !address.isLinkLocalAddress()) {
                            ranks.put(address.getHostAddress(), rank + (address.isSiteLocalAddress() ? 0 : 1));
                        }
                    }
                }
            }
        } catch (SocketException noNetwork) {
            return List.of();
        }
        return ranks.keySet().stream().sorted(Comparator.comparing(ranks::get)).toList();
    }
}
