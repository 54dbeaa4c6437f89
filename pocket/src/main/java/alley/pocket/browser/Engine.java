package alley.pocket.browser;

import org.teavm.jso.JSExport;
import org.teavm.jso.JSExportClasses;

/** The entry point that the browser imports. {@code .ci/pocket-engine.d.ts} declares its types for TypeScript. */
@JSExportClasses(PocketJsApi.class)
public final class Engine {
    private Engine() {}

    @JSExport
    public static PocketJsApi open(JsDevice device) {
        return new PocketJsApi(device);
    }
}
