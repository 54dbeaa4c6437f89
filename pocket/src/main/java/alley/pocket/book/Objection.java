package alley.pocket.book;

import alley.bowling.Refusal;
import alley.scoresheet.Words;

/** Something that the pocket won't do, as the key of a message and its facts. */
public final class Objection extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final String key;
    private final String[] facts;

    public Objection(String key, String... facts) {
        super(key);
        this.key = key;
        this.facts = facts.clone();
    }

    /** Why the pocket or the rules refused something. Anything else is thrown on. */
    public static String explain(RuntimeException cause, Words words) {
        if (cause instanceof Objection objection) {
            return words.text(objection.key, (Object[]) objection.facts);
        }
        if (cause instanceof Refusal refusal) {
            return words.explain(refusal);
        }
        throw cause;
    }
}
