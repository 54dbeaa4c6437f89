package alley.app.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import alley.bowling.Callout;
import alley.bowling.Refusal;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A language that Alley speaks. The first part of a message's key names its bundle, so a command loads only its own.
 * In a message, <code>{0}</code> or <code>{name}</code> stands for a fact, and <code>{0|pin|pins}</code> picks a word
 * by whether the fact is 1.
 */
public enum Language {
    EN,
    KO;

    private static final Pattern SLOT = Pattern.compile("\\{(\\w+)(?:\\|([^|}]*)\\|([^|}]*))?}");

    @SuppressWarnings("ImmutableEnumChecker") // Only a cache of files that never change.
    private final Map<String, Properties> bundles = new ConcurrentHashMap<>();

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
        return fill(key, slot -> {
            Object fact = facts[Integer.parseInt(slot)];
            if (fact instanceof Message inner) {
                return text(inner);
            }
            return fact instanceof RuntimeException cause ? explain(cause) : String.valueOf(fact);
        });
    }

    public String text(Message message) {
        return text(message.key(), message.facts().toArray());
    }

    /** Why something was refused, as a sentence. */
    public String explain(RuntimeException cause) {
        if (cause instanceof Problem problem) {
            return text(problem.message());
        }
        if (cause instanceof Refusal refusal) {
            String why = fill(
                    "refusal." + refusal.code().id(), slot -> refusal.facts().getOrDefault(slot, "?"));
            String frame = refusal.facts().get("frame");
            return frame == null
                    ? why.substring(0, 1).toUpperCase(Locale.ROOT) + why.substring(1)
                    : text("refusal.in-frame", frame, why);
        }
        return text("common.unexpected", cause.toString());
    }

    public String callout(Callout callout) {
        return text("terms." + callout.id() + ".name");
    }

    private String fill(String key, UnaryOperator<String> facts) {
        String message = bundles.computeIfAbsent(key.substring(0, key.indexOf('.')), this::load)
                .getProperty(key);
        if (message == null) {
            throw new IllegalArgumentException("No message " + key);
        }
        return message.indexOf('{') < 0
                ? message
                : SLOT.matcher(message).replaceAll(slot -> {
                    String fact = facts.apply(slot.group(1));
                    return Matcher.quoteReplacement(
                            slot.group(2) == null ? fact : slot.group(fact.equals("1") ? 2 : 3));
                });
    }

    private Properties load(String bundle) {
        String file = "/messages/" + bundle + "_" + tag() + ".properties";
        try (Reader reader =
                new InputStreamReader(requireNonNull(Language.class.getResourceAsStream(file), file), UTF_8)) {
            Properties messages = new Properties();
            messages.load(reader);
            return messages;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
