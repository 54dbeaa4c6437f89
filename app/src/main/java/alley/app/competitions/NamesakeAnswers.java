package alley.app.competitions;

import alley.app.text.Message;
import alley.app.text.Names;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Whether a name that joins a competition means the bowler whom Alley already knows by that name.
 *
 * @param different the keys of the names that the host has said are other people
 */
public record NamesakeAnswers(Mode mode, Set<String> different) {
    /** As commands do: a name is a person. */
    public static final NamesakeAnswers BY_NAME = new NamesakeAnswers(Mode.BY_NAME, Set.of());

    /** As pages do first: the change is refused with the question, if there is one. */
    public static final NamesakeAnswers ASK = new NamesakeAnswers(Mode.ASK, Set.of());

    enum Mode {
        BY_NAME,
        ASK,
        ANSWERED
    }

    /**
     * A name to ask about.
     *
     * @param knownFrom where Alley has met a bowler of that name
     */
    public record Namesake(String name, Message knownFrom, boolean isDifferent) {
        /** What its tick box says. */
        public Message label() {
            return Message.of("league.different-person", name, knownFrom);
        }
    }

    /** The host's answer: all are the same people, but for these. */
    public static NamesakeAnswers except(Collection<String> names) {
        return new NamesakeAnswers(
                Mode.ANSWERED, names.stream().map(Names::person).collect(Collectors.toSet()));
    }

    boolean isDifferent(String name) {
        return different.contains(Names.person(name));
    }
}
