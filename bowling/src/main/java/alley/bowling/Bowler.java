package alley.bowling;

import org.jspecify.annotations.Nullable;

/** A person who bowls. Two people with one name are told apart by their ids. */
public final class Bowler {
    private final long id;
    private final String name;

    private Bowler(long id, String name) {
        this.id = id;
        this.name = name;
    }

    /** Returns a bowler who is known only by name, and has the id 0. */
    public static Bowler named(String name) {
        return new Bowler(0, name);
    }

    /** Returns a bowler with an id from your own records. */
    public static Bowler of(long id, String name) {
        return new Bowler(id, name);
    }

    /** Returns the bowler's id, or 0 for a bowler known only by name. */
    public long id() {
        return id;
    }

    public String name() {
        return name;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bowler bowler && bowler.id == id && bowler.name.equals(name);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id) * 31 + name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
