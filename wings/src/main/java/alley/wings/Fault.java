package alley.wings;

/** Thrown when a level or a replay is invalid. A program can translate the message from the code and the fact. */
public final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The reason why a level or a replay is invalid. Later releases may add codes. */
    public enum Code {
        NO_BIRD,
        SECOND_BIRD,
        NO_SEEDS,
        UNREACHABLE_SEED,
        /** The grid has an unknown character, which {@link Fault#fact} gives. */
        UNKNOWN_CHARACTER,
        /** The header has an unknown setting, whose name {@link Fault#fact} gives. */
        UNKNOWN_SETTING,
        /** A setting has a value outside the allowed range, which {@link Fault#fact} gives. */
        BAD_SETTING,
        /** The grid exceeds the largest size, which {@link Fault#fact} gives. */
        TOO_BIG,
        /** The level has more eagles than the limit, which {@link Fault#fact} gives. */
        TOO_MANY_EAGLES,
        /** A field of the replay is missing or wrong, and {@link Fault#fact} gives its name. */
        BAD_REPLAY,
        /** The game lasts longer than the limit, which {@link Fault#fact} gives in minutes. */
        TOO_LONG,
        /** The replay was recorded by another version of the engine, which {@link Fault#fact} gives. */
        OTHER_ENGINE
    }

    private final Code code;
    private final int line;
    private final int column;
    private final String fact;

    Fault(Code code, int line, int column, String fact) {
        super("Line " + line + ", column " + column + ": " + code + " " + fact);
        this.code = code;
        this.line = line;
        this.column = column;
        this.fact = fact;
    }

    public Code code() {
        return code;
    }

    /** Returns the line of the text that has the error, counted from 1. */
    public int line() {
        return line;
    }

    /** Returns the column of the text that has the error, counted from 1. */
    public int column() {
        return column;
    }

    /** Returns the detail that the {@link Code} describes, or an empty string. */
    public String fact() {
        return fact;
    }
}
