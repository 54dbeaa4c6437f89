package alley.app.text;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** What counts as a name, of a bowler, a team or a place. */
public final class Names {
    public static final int LONGEST = 40;

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    // Control characters could drive a terminal, and direction overrides could reorder the rest of a line.
    private static final Pattern UNSEEN = Pattern.compile(
            "[\\p{Cc}\\x{200B}\\x{200E}\\x{200F}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}\\x{FEFF}&&[^\\n\\t]]");

    private static final Pattern KOREAN = Pattern.compile("[가-힣]");

    private static final Pattern SPACED_OUT = Pattern.compile("[가-힣]( [가-힣])++");

    private Names() {}

    /** The name in its usual spelling: composed, with single spaces, and nothing that can't be seen. */
    public static String tidy(String typed) {
        return isPlain(typed)
                ? typed
                : Normalizer.normalize(
                        SPACES.matcher(printable(typed)).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    /** Most names are words of ASCII, common accented letters or whole Hangul syllables, which no normal form changes. */
    private static boolean isPlain(String name) {
        char before = ' ';
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c == ' ' ? before == ' ' : (c < ' ' || c > '~') && (c < 'À' || c > 'ı') && (c < '가' || c > '힣')) {
                return false;
            }
            before = c;
        }
        return before != ' ' || name.isEmpty();
    }

    /** The tidy name, which must be neither empty nor too long. */
    public static String checked(String typed) {
        String name = tidy(typed);
        if (name.isEmpty()) {
            throw new Problem(ErrorCode.EMPTY_NAME, "common.empty-name");
        }
        if (name.codePointCount(0, name.length()) > LONGEST) {
            throw new Problem(ErrorCode.LONG_NAME, "common.long-name", LONGEST);
        }
        return name;
    }

    /** What two spellings of one name have in common. */
    public static String key(String name) {
        return (isPlain(name) ? name : Normalizer.normalize(tidy(name), Normalizer.Form.NFKC)).toLowerCase(Locale.ROOT);
    }

    /** The same, where the spaces in a Korean name don't count, because they are there for looks. */
    public static String person(String name) {
        String key = key(name);
        return key.indexOf(' ') >= 0 && isKorean(key) ? key.replace(" ", "") : key;
    }

    public static boolean isKorean(String name) {
        return KOREAN.matcher(name).lookingAt();
    }

    /** A Korean name whose every syllable stands apart, as it would be written anywhere but in a column. */
    public static String closedUp(String name) {
        return SPACED_OUT.matcher(name).matches() ? name.replace(" ", "") : name;
    }

    /** Text that is safe to show on a terminal. */
    public static String printable(String text) {
        return UNSEEN.matcher(text).replaceAll("");
    }
}
