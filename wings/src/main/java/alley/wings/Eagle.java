package alley.wings;

/** An eagle that hunts the bird. At each crossing it turns toward its goal, and it reverses only at a dead end. */
public final class Eagle {
    private static final int AMBUSH_TILES = 4;
    private static final int GUARD_TILES = 4;

    /** An eagle's behaviour, which decides its goal while it hunts. Later releases may add kinds. */
    public enum Kind {
        /** Flies straight at the bird. */
        CHASER('E'),
        /** Flies to where the bird is heading. */
        AMBUSHER('A'),
        /** Patrols the seeds nearest its nest, and attacks a bird that comes close. */
        GUARD('G');

        private final char letter;

        Kind(char letter) {
            this.letter = letter;
        }

        /** Returns the letter that places this kind of eagle in a level's text. */
        public char letter() {
            return letter;
        }
    }

    private final Kind kind;
    private final int number;
    private final Flier nest;
    private final Flier flier;
    private final boolean paid;

    Eagle(Kind kind, int number, Flier nest) {
        this(kind, number, nest, nest, false);
    }

    private Eagle(Kind kind, int number, Flier nest, Flier flier, boolean paid) {
        this.kind = kind;
        this.number = number;
        this.nest = nest;
        this.flier = flier;
        this.paid = paid;
    }

    public Kind kind() {
        return kind;
    }

    /** Returns the eagle's position and heading. */
    public Flier flier() {
        return flier;
    }

    /** Returns whether the bird has already earned this eagle's bonus during the current power-up. */
    public boolean hasPaid() {
        return paid;
    }

    Eagle paid(boolean now) {
        return now == paid ? this : new Eagle(kind, number, nest, flier, now);
    }

    Eagle step(World world) {
        Flier at = flier;
        int units = world.level().eagleStep() / (world.isPowered() ? 2 : 1);
        while (units > 0) {
            Flier from = at.isCentred() ? at.facing(choose(at, world)) : at;
            at = from.flown(units);
            units = from.heading() == Input.NONE ? 0 : units - at.distance(from);
        }
        return new Eagle(kind, number, nest, at, paid);
    }

    private Input choose(Flier at, World world) {
        Flier goal = goal(at, world);
        Input best = Input.NONE;
        int lowest = Integer.MAX_VALUE;
        for (int i = 0; i < Input.DIRECTIONS.size(); i++) {
            Input way = Input.DIRECTIONS.get(i);
            int dx = at.column() + way.dx() - goal.x() / Flier.TILE;
            int dy = at.row() + way.dy() - goal.y() / Flier.TILE;
            // During a power-up the eagle cannot see the bird, and wanders. Otherwise chance only breaks ties.
            int distance = world.isPowered() ? 0 : dx * dx + dy * dy;
            int aim = way.isOpposite(at.heading()) ? 1 << 20 : distance;
            int cost = aim * 256 + world.roll(number * Input.DIRECTIONS.size() + i) % 256;
            if (cost < lowest && at.canLeave(way, world.level())) {
                best = way;
                lowest = cost;
            }
        }
        return best;
    }

    private Flier goal(Flier at, World world) {
        Flier bird = world.bird();
        if (!world.areEaglesHunting()) {
            return nest;
        }
        if (kind == Kind.GUARD && at.distance(bird) > GUARD_TILES * Flier.TILE) {
            return world.seedNearest(nest);
        }
        int lead = kind == Kind.AMBUSHER ? Math.min(AMBUSH_TILES, at.distance(bird) / Flier.TILE / 2) : 0;
        Input heading = bird.heading();
        return Flier.at(bird.column() + heading.dx() * lead, bird.row() + heading.dy() * lead);
    }
}
