package alley.wings;

/** The position and heading of a bird or an eagle, which is always on a line between the centres of two tiles. */
public final class Flier {
    /** The width and height of a tile in position units. The centre of the top left tile is at 0, 0. */
    public static final int TILE = 300;

    // The touching distance exceeds what two fliers can close in a tick, so they cannot pass through each other.
    private static final int TOUCHING_DISTANCE = 180;

    private final int x;
    private final int y;
    private final Input heading;

    private Flier(int x, int y, Input heading) {
        this.x = x;
        this.y = y;
        this.heading = heading;
    }

    static Flier at(int column, int row) {
        return new Flier(column * TILE, row * TILE, Input.NONE);
    }

    /** Returns the position in units from the left. */
    public int x() {
        return x;
    }

    /** Returns the position in units from the top. */
    public int y() {
        return y;
    }

    /** Returns the direction of the latest movement. */
    public Input heading() {
        return heading;
    }

    /** Returns the column of the nearest tile, counted from 0. */
    public int column() {
        return nearest(x, heading.dx());
    }

    /** Returns the row of the nearest tile, counted from 0. */
    public int row() {
        return nearest(y, heading.dy());
    }

    /** Rounds to the nearest tile. Exactly halfway it picks the tile ahead, so that all directions behave alike. */
    private static int nearest(int units, int way) {
        return (units + TILE / 2 - (way < 0 ? 1 : 0)) / TILE;
    }

    boolean isCentred() {
        return x % TILE == 0 && y % TILE == 0;
    }

    boolean canLeave(Input way, Level level) {
        return way != Input.NONE && level.isOpen(column() + way.dx(), row() + way.dy());
    }

    Flier facing(Input way) {
        return new Flier(x, y, way);
    }

    /** Moves forward by the given units, but stops at the next tile centre, where a turn is possible. */
    Flier flown(int units) {
        int past = (x + y) % TILE;
        int step = Math.min(units, heading.dx() + heading.dy() > 0 || past == 0 ? TILE - past : past);
        return new Flier(x + heading.dx() * step, y + heading.dy() * step, heading);
    }

    int distance(Flier other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y);
    }

    boolean touches(Flier other) {
        return distance(other) < TOUCHING_DISTANCE;
    }
}
