package alley.app.terminal;

import alley.app.text.Language;
import alley.app.text.Names;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands that can be typed at the scoring prompt. Both the English and the Korean words always work. */
public enum PromptCommand {
    UNDO,
    REDO,
    CORRECT,
    SKIP,
    ADD,
    REMOVE,
    SUB,
    RENAME,
    HANDICAP,
    HELP,
    QUIT,
    YES,
    NO;

    static Optional<PromptCommand> named(String word) {
        String wanted = Names.key(word);
        return Arrays.stream(values())
                .filter(order -> order.words().map(Names::key).anyMatch(wanted::equals))
                .findFirst();
    }

    private Stream<String> words() {
        return Arrays.stream(Language.values())
                .flatMap(language -> Arrays.stream(language.text("play.word." + name().toLowerCase(Locale.ROOT))
                        .split(" ", -1)));
    }
}
