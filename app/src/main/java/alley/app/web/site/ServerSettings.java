package alley.app.web.site;

import alley.app.store.DataFolder;
import alley.app.text.Language;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The options with which the server starts.
 *
 * @param port the port, or 0 for any free port
 * @param sparePorts how many of the following ports to try if the port is busy
 * @param hostNames public names under which the server may be reached
 * @param hostKey the host key, or null to use the key in the data folder
 * @param sample whether the folder holds only sample data, which every page then says
 * @param interfaces this machine's addresses on the network
 */
public record ServerSettings(
        DataFolder folder,
        int port,
        int sparePorts,
        boolean lan,
        List<String> hostNames,
        @Nullable String hostKey,
        Language language,
        boolean sample,
        Supplier<List<String>> interfaces) {}
