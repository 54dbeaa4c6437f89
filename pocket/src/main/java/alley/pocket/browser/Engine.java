package alley.pocket.browser;

import org.teavm.jso.JSExport;
import org.teavm.jso.JSExportClasses;

/** What the browser imports. {@code .ci/pocket-engine.d.ts} gives its types. */
@JSExportClasses(Session.class)
public final class Engine {
    private Engine() {}

    @JSExport
    public static Session open(Device device) {
        return new Session(device);
    }
}
