package alley.scoresheet.details;

import alley.scoresheet.Words;
import java.util.List;
import java.util.Optional;

/** Something that a bowler may note of a game, beside its score and its date. */
public enum Detail {
    PLACE("place"),
    LANE("lane"),
    BALL("ball"),
    PATTERN("pattern"),
    KIND("kind"),
    NOTE("note");

    /** What a {@link #KIND} can be. */
    public static final List<String> KINDS = List.of("practice", "league", "tournament", "open");

    /** The most characters that any can have. */
    public static final int LONGEST = 10_000;

    public static final List<Detail> ALL = List.of(values());
    /** Those that many games have in common, and that games can be compared by. */
    public static final List<Detail> SHARED = List.of(PLACE, LANE, BALL, PATTERN, KIND);

    private final String key;

    Detail(String key) {
        this.key = key;
    }

    public static Optional<Detail> withKey(String key) {
        for (Detail detail : ALL) {
            if (detail.key.equals(key)) {
                return Optional.of(detail);
            }
        }
        return Optional.empty();
    }

    /** Its name in a file, a form and JSON. */
    public String key() {
        return key;
    }

    /** The most characters that a form takes for it. A file may have longer ones. */
    public int longest() {
        return this == NOTE ? 2_000 : 100;
    }

    public String label(Words words) {
        return words.text("details." + key);
    }

    /** A value as it is read. */
    public String shown(String value, Words words) {
        if (this == KIND && KINDS.contains(value)) {
            return words.text("details.kind." + value);
        }
        return this == LANE ? words.text("board.lane", value) : value;
    }
}
