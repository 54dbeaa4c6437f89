package alley.app.terminal;

import alley.app.text.Language;
import alley.app.text.Names;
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
        for (PromptCommand command : values()) {
            String key = "play.word." + command.name().toLowerCase(Locale.ROOT);
            for (Language language : Language.values()) {
                Stream<String> words = Stream.of(language.text(key).split(" ", -1));
                if (words.map(Names::key).anyMatch(wanted::equals)) {
                    return Optional.of(command);
                }
            }
        }
        return Optional.empty();
    }
}
