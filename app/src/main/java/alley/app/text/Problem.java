package alley.app.text;

import alley.bowling.Refusal;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;

/** An error that the user can fix, with a {@link Message} for people and an {@link ErrorCode} for programs. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final ErrorCode code;
    private final transient Message message;

    public Problem(String key, Object... facts) {
        this(Message.of(key, facts));
    }

    public Problem(Message message) {
        this(ErrorCode.GENERAL, message);
    }

    public Problem(ErrorCode code, String key, Object... facts) {
        this(code, Message.of(key, facts));
    }

    public Problem(ErrorCode code, Message message) {
        super(message.key(), null, false, false);
        this.code = code;
        this.message = message;
    }

    /** Explains why a file could not be read or written. */
    public static Problem ofFile(Object file, IOException cause) {
        if (cause.getCause() instanceof Problem problem) {
            return new Problem("common.in-file", file, problem);
        }
        if (isDiskFull(cause)) {
            return new Problem(ErrorCode.DISK_FULL, "store.disk-full", file);
        }
        if (cause instanceof NoSuchFileException) {
            return new Problem(ErrorCode.NO_SUCH_FILE, "common.no-such-file", file);
        }
        return cause instanceof AccessDeniedException
                ? new Problem(ErrorCode.NO_ACCESS, "common.no-access", file)
                : new Problem(ErrorCode.FILE_FAILED, "common.file-failed", file, String.valueOf(cause.getMessage()));
    }

    /** Checks the exception's text, because Java has no exception type for a full disk. */
    public static boolean isDiskFull(IOException cause) {
        return String.valueOf(cause.getMessage()).matches("(?s).*(No space left|not enough space|quota exceeded).*");
    }

    /** The form that was sent refers to something that another page has since changed or removed. */
    public static Problem staleForm() {
        return new Problem(ErrorCode.STALE_FORM, "common.stale");
    }

    public static Problem notFound() {
        return new Problem(ErrorCode.NOT_FOUND, "web.not-found");
    }

    public static Problem outOfMemory() {
        return new Problem("common.out-of-memory", Runtime.getRuntime().maxMemory() >> 20);
    }

    /** Combines several messages into one problem, with a line for each message. */
    public static Problem all(List<Message> faults) {
        return new Problem(Message.lines(faults));
    }

    /** Returns the code that JSON gives for a refusal or a problem, such as {@code too-many-pins}. */
    public static String codeOf(RuntimeException cause) {
        if (cause instanceof Problem problem) {
            return problem.code.id();
        }
        return cause instanceof Refusal refusal ? refusal.code().id() : "unexpected";
    }

    /** Returns a copy with other message arguments, such as the name by which the user knows a file. */
    public Problem withFacts(Object... facts) {
        return new Problem(code, message.key(), facts);
    }

    public ErrorCode code() {
        return code;
    }

    /** Returns the message's key. Keys may be renamed, so base decisions on {@link #code}. */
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
