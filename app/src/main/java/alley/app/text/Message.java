package alley.app.text;

import java.util.List;

/** Something to tell the user: a key and its facts, which a face words. A fact may be another message. */
public record Message(String key, List<Object> facts) {
    private static final int MOST_LISTED = 100;

    public static Message of(String key, Object... facts) {
        return new Message(key, List.of(facts));
    }

    /** Text that needs no wording, such as a name. */
    public static Message plain(Object text) {
        return of("common.plain", text);
    }

    /** Several messages as one, parted by commas. There must be at least one. */
    public static Message list(List<Message> messages) {
        return messages.stream()
                .reduce((before, next) -> of("common.list", before, next))
                .orElseThrow();
    }

    /** Several messages as one, a line each. There must be at least one. */
    public static Message lines(List<Message> messages) {
        Message listed = messages.get(0);
        for (Message next : messages.subList(1, Math.min(MOST_LISTED, messages.size()))) {
            listed = of("common.lines", listed, next);
        }
        return messages.size() > MOST_LISTED ? of("common.and-more", listed, messages.size() - MOST_LISTED) : listed;
    }
}
