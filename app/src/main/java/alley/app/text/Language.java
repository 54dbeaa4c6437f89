package alley.app.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import alley.bowling.Callout;
import alley.bowling.Refusal;
import alley.scoresheet.Words;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A language that Alley speaks. Each table of its messages is read when it is first needed, so a command loads only its own.
 */
public enum Language {
    EN,
    KO;

    @SuppressWarnings("ImmutableEnumChecker") // The files that it is read from never change.
    private final Map<String, Map<String, String>> tables = new ConcurrentHashMap<>();

    @SuppressWarnings("ImmutableEnumChecker")
    private final Words words = new Words(this::table);

    /** The language for a tag or locale such as {@code ko_KR.UTF-8}. It is English for any but Korean. */
    public static Language of(String tag) {
        return tag.regionMatches(true, 0, "ko", 0, 2) && (tag.length() == 2 || !Character.isLetter(tag.charAt(2)))
                ? KO
                : EN;
    }

    /** The language of the user's system. The launcher passes the locale on, because it need not be installed. */
    public static Language ofSystem() {
        String locale = System.getProperty("alley.locale", "");
        return of(locale.isEmpty() ? Locale.getDefault().getLanguage() : locale);
    }

    public String tag() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** A message with its facts filled in. A fact that is a message, a problem or a refusal is worded too. */
    public String text(String key, Object... facts) {
        Object[] worded = facts.clone();
        for (int at = 0; at < worded.length; at++) {
            if (worded[at] instanceof Message inner) {
                worded[at] = text(inner);
            } else if (worded[at] instanceof RuntimeException cause) {
                worded[at] = explain(cause);
            }
        }
        return words.text(key, worded);
    }

    /** The messages whose keys begin with this name. */
    public Map<String, String> table(String name) {
        return tables.computeIfAbsent(name, this::load);
    }

    public Words words() {
        return words;
    }

    public String text(Message message) {
        return text(message.key(), message.facts().toArray());
    }

    /** A message as a page has it. One that names a flag has another form, which names the page's control. */
    public Message forPage(Message message) {
        List<Object> facts = new ArrayList<>(message.facts());
        facts.replaceAll(fact -> fact instanceof Problem problem ? problem.message() : fact);
        facts.replaceAll(fact -> fact instanceof Message inner ? forPage(inner) : fact);
        return new Message(words.has(message.key() + ".page") ? message.key() + ".page" : message.key(), facts);
    }

    /** Why something was refused, as a sentence. */
    public String explain(RuntimeException cause) {
        if (cause instanceof Problem problem) {
            return text(problem.message());
        }
        return cause instanceof Refusal refusal ? words.explain(refusal) : text("common.unexpected", cause.toString());
    }

    public String callout(Callout callout) {
        return words.callout(callout);
    }

    private Map<String, String> load(String bundle) {
        String file = "/messages/" + bundle + "_" + tag() + ".properties";
        try (Reader reader =
                new InputStreamReader(requireNonNull(Language.class.getResourceAsStream(file), file), UTF_8)) {
            Properties messages = new Properties();
            messages.load(reader);
            Map<String, String> table = new HashMap<>();
            for (String key : messages.stringPropertyNames()) {
                table.put(key, messages.getProperty(key));
            }
            return table;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
