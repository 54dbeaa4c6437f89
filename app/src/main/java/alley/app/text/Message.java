package alley.app.text;

import java.util.List;

/** An untranslated message: a bundle key and its arguments ("facts"), which may be other messages. */
public record Message(String key, List<Object> facts) {
    private static final int MAX_LISTED = 100;

    public static Message of(String key, Object... facts) {
        return new Message(key, List.of(facts));
    }

    /** Wraps text that needs no translation, such as a name. */
    public static Message plain(Object text) {
        return of("common.plain", text);
    }

    /** Joins messages with commas. The list must not be empty. */
    public static Message list(List<Message> messages) {
        return messages.stream()
                .reduce((before, next) -> of("common.list", before, next))
                .orElseThrow();
    }

    /** Joins up to 100 messages with line breaks, and counts the rest. The list must not be empty. */
    public static Message lines(List<Message> messages) {
        Message listed = messages.get(0);
        for (Message next : messages.subList(1, Math.min(MAX_LISTED, messages.size()))) {
            listed = of("common.lines", listed, next);
        }
        return messages.size() > MAX_LISTED ? of("common.and-more", listed, messages.size() - MAX_LISTED) : listed;
    }
}
