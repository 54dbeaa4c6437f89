package alley.app.text;

import alley.bowling.Refusal;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;

/** A fault that the user can mend. It carries a message key and facts, and a face words it. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    private static final int MOST_LISTED = 100;

    private final String key;
    private final transient Object[] facts;

    public Problem(String key, Object... facts) {
        super(key, null, false, false);
        this.key = key;
        this.facts = facts.clone();
    }

    /** Why a file could not be read or written. */
    public static Problem ofFile(Object file, IOException cause) {
        if (cause.getCause() instanceof Problem problem) {
            return new Problem("common.in-file", file, problem);
        }
        if (isDiskFull(cause)) {
            return new Problem("store.disk-full", file);
        }
        if (cause instanceof NoSuchFileException) {
            return new Problem("common.no-such-file", file);
        }
        return cause instanceof AccessDeniedException
                ? new Problem("common.no-access", file)
                : new Problem("common.file-failed", file, String.valueOf(cause.getMessage()));
    }

    /** Java tells this only in the system's words. */
    public static boolean isDiskFull(IOException cause) {
        return String.valueOf(cause.getMessage()).matches("(?s).*(No space left|not enough space|quota exceeded).*");
    }

    public static Problem outOfMemory() {
        return new Problem("common.out-of-memory", Runtime.getRuntime().maxMemory() >> 20);
    }

    /** Several problems as one, a line each. */
    public static Problem all(List<Problem> problems) {
        Problem listed = problems.stream()
                .limit(MOST_LISTED)
                .reduce((before, next) -> new Problem("common.lines", before, next))
                .orElseThrow();
        return problems.size() > MOST_LISTED
                ? new Problem("common.and-more", listed, problems.size() - MOST_LISTED)
                : listed;
    }

    /** The code that JSON gives for a refusal or a problem, such as {@code too-many-pins}. */
    public static String codeOf(RuntimeException cause) {
        if (cause instanceof Problem problem) {
            return problem.key.substring(problem.key.lastIndexOf('.') + 1);
        }
        return cause instanceof Refusal refusal ? refusal.code().id() : "unexpected";
    }

    public String key() {
        return key;
    }

    Object[] facts() {
        return facts;
    }

    @Override
    public String getMessage() {
        return Language.EN.explain(this);
    }
}
