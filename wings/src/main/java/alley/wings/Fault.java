package alley.wings;

/** Why a level or a replay was refused, and where. A program can word it in any language. */
public final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The cause. Later releases may add codes. */
    public enum Code {
        NO_BIRD,
        SECOND_BIRD,
        NO_SEEDS,
        UNREACHABLE_SEED,
        /** The fact is the character. */
        UNKNOWN_CHARACTER,
        /** The fact is the setting's name. */
        UNKNOWN_SETTING,
        /** The fact is the range allowed. */
        BAD_SETTING,
        /** The fact is the largest size. */
        TOO_BIG,
        /** The fact is the most allowed. */
        TOO_MANY_EAGLES,
        /** The fact is the field that is missing or wrong. */
        BAD_REPLAY,
        /** The fact is the most minutes allowed. */
        TOO_LONG,
        /** The fact is the version that recorded the replay. */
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

    /** The cause. */
    public Code code() {
        return code;
    }

    /** The line of the text, from 1. */
    public int line() {
        return line;
    }

    /** The column of the text, from 1. */
    public int column() {
        return column;
    }

    /** The one fact that the code needs, or an empty text. */
    public String fact() {
        return fact;
    }
}
