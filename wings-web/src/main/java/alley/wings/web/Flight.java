package alley.wings.web;

import alley.wings.Eagle;
import alley.wings.Event;
import alley.wings.Flier;
import alley.wings.Input;
import alley.wings.Level;
import alley.wings.Replay;
import alley.wings.Result;
import alley.wings.World;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;

/** One game of Wings Quest in a browser, which is either played live or watched as a replay. */
public final class Flight {
    private final int seed;
    private final List<Input> inputs;
    private World world;
    // Caches the tiles as JSON, because they change only with an event and are most of the work of view().
    private String rows;

    /** Starts a game that plays the recorded inputs, if there are any, before it accepts keys. */
    Flight(Level level, int seed, List<Input> recorded) {
        this.seed = seed;
        this.inputs = new ArrayList<>(recorded);
        this.world = World.start(level, seed);
        this.rows = rowsOf(world);
    }

    @JSExport
    public void step(String letter) {
        int tick = world.result().ticks();
        if (tick == inputs.size()) {
            inputs.add(Input.of(letter.charAt(0)).orElse(Input.NONE));
        }
        world = world.step(inputs.get(tick));
        if (!world.events().isEmpty()) {
            rows = rowsOf(world);
        }
    }

    /** Returns the game so far as the text of a replay, or an empty string if the game is too long to record. */
    @JSExport
    public String replay() {
        return inputs.size() > Replay.MOST_TICKS
                ? ""
                : Replay.of(world.level(), seed, inputs).toString();
    }

    /** Returns everything needed to draw the current tick, as JSON. */
    @JSExport
    public String view() {
        Result result = world.result();
        StringBuilder json =
                new StringBuilder("{\"outcome\":\"" + result.outcome().id() + "\",\"score\":" + result.score());
        json.append(",\"seeds\":" + result.seeds() + ",\"seedsLeft\":" + world.seedsLeft() + ",\"ticks\":"
                + result.ticks());
        json.append(",\"power\":" + world.powerTicks() + ",\"fading\":" + world.isPowerFading());
        json.append(",\"hunting\":" + world.areEaglesHunting() + ",\"unit\":" + Flier.TILE);
        json.append(",\"bird\":{" + place(world.bird()) + "}");
        List<String> eagles = new ArrayList<>();
        for (Eagle eagle : world.eagles()) {
            eagles.add("{\"kind\":\"" + eagle.kind().letter() + "\",\"paid\":" + eagle.hasPaid() + ","
                    + place(eagle.flier()) + "}");
        }
        List<String> events = new ArrayList<>();
        for (Event event : world.events()) {
            events.add("\"" + event.name() + "\"");
        }
        return json + list("eagles", eagles) + list("events", events) + rows + "}";
    }

    private static String rowsOf(World world) {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < world.level().height(); row++) {
            StringBuilder tiles = new StringBuilder("\"");
            for (int column = 0; column < world.level().width(); column++) {
                tiles.append(world.tile(column, row));
            }
            rows.add(tiles + "\"");
        }
        return list("rows", rows);
    }

    private static String list(String name, List<String> items) {
        return ",\"" + name + "\":[" + String.join(",", items) + "]";
    }

    private static String place(Flier flier) {
        return "\"x\":" + flier.x() + ",\"y\":" + flier.y() + ",\"dx\":"
                + flier.heading().dx() + ",\"dy\":" + flier.heading().dy();
    }
}
