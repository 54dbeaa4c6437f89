package alley.wings.web;

import alley.wings.Level;
import alley.wings.Replay;
import alley.wings.World;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSExportClasses;

/** The functions that the browser imports. Their TypeScript types are in {@code .ci/wings-engine.d.ts}. */
@JSExportClasses(Flight.class)
public final class Engine {
    private Engine() {}

    @JSExport
    public static Flight start(String level, int seed) {
        return new Flight(Level.read(level), seed, List.of());
    }

    @JSExport
    public static Flight watch(String recorded) {
        Replay replay = Replay.read(recorded);
        return new Flight(replay.level(), replay.seed(), replay.inputs());
    }

    @JSExport
    public static int ticksPerSecond() {
        return World.TICKS_A_SECOND;
    }
}
