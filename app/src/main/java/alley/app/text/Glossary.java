package alley.app.text;

import alley.bowling.Callout;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The bowling terms that Alley explains. Their names and meanings are in the {@code terms} bundle. */
public final class Glossary {
    private static final String BASIC_TERMS = "frame strike spare miss gutter open-frame count fill split foul leave"
            + " handicap baker lead-off anchorman stance release-point";
    public static final List<String> TERMS = Stream.concat(
                    Arrays.stream(BASIC_TERMS.split(" ", -1)),
                    Arrays.stream(Callout.values()).map(Callout::id))
            .toList();

    private Glossary() {}

    /** Returns the terms with the given name in either language, or else the terms whose names contain the word. */
    public static List<String> find(String word) {
        String wanted = searchKey(word);
        List<String> exact = TERMS.stream()
                .filter(term -> spellings(term).anyMatch(wanted::equals))
                .toList();
        if (!exact.isEmpty()) {
            return exact;
        }
        return TERMS.stream()
                .filter(term -> spellings(term).anyMatch(name -> name.contains(wanted)))
                .toList();
    }

    private static Stream<String> spellings(String term) {
        return Arrays.stream(Language.values())
                .flatMap(language ->
                        Stream.of(language.text("terms." + term + ".name"), language.text("terms." + term + ".also")))
                .flatMap(names -> Arrays.stream(names.split(",", -1)))
                .map(Glossary::searchKey);
    }

    private static String searchKey(String name) {
        return Names.key(name).replaceAll("[- ]", "");
    }
}
