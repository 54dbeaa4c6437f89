package alley.app.text;

import alley.bowling.Refusal;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;

/** A fault that the user can mend. It carries the message that says what is wrong. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message message;

    public Problem(String key, Object... facts) {
        this(Message.of(key, facts));
    }

    public Problem(Message message) {
        super(message.key(), null, false, false);
        this.message = message;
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

    /** Several faults as one, a line each. */
    public static Problem all(List<Message> faults) {
        return new Problem(Message.lines(faults));
    }

    /** The code that JSON gives for a refusal or a problem, such as {@code too-many-pins}. */
    public static String codeOf(RuntimeException cause) {
        if (cause instanceof Problem problem) {
            return problem.key().substring(problem.key().lastIndexOf('.') + 1);
        }
        return cause instanceof Refusal refusal ? refusal.code().id() : "unexpected";
    }

    public String key() {
        return message.key();
    }

    public Message message() {
        return message;
    }

    @Override
    public String getMessage() {
        return Language.EN.explain(this);
    }
}
