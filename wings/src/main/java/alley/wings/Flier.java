package alley.wings;

/** Where a bird or an eagle is, and which way it faces. It is always on a line between the centres of two tiles. */
public final class Flier {
    /** The units in a tile. The centre of the top left tile is at 0, 0. */
    public static final int TILE = 300;

    // Wider than two fliers can close in on each other in a tick, so that they can't pass through unnoticed.
    private static final int REACH = 180;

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

    /** Units from the left. */
    public int x() {
        return x;
    }

    /** Units from the top. */
    public int y() {
        return y;
    }

    /** The way that it last flew. */
    public Input heading() {
        return heading;
    }

    /** The column of the nearest tile, from 0. */
    public int column() {
        return nearest(x, heading.dx());
    }

    /** The row of the nearest tile, from 0. */
    public int row() {
        return nearest(y, heading.dy());
    }

    /** Halfway between two tiles it is on the one ahead, so that no direction is at a disadvantage. */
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

    /** Flies on, but no further than the next centre, where there is a choice to make. */
    Flier flown(int units) {
        int past = (x + y) % TILE;
        int step = Math.min(units, heading.dx() + heading.dy() > 0 || past == 0 ? TILE - past : past);
        return new Flier(x + heading.dx() * step, y + heading.dy() * step, heading);
    }

    int distance(Flier other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y);
    }

    boolean touches(Flier other) {
        return distance(other) < REACH;
    }
}
