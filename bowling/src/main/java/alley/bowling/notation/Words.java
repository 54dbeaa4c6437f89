package alley.bowling.notation;

import java.util.List;
import java.util.regex.Pattern;

/** Cuts a typed game into words, each of which is a ball, a frame or a run of frames. */
final class Words {
    private static final Pattern SEPARATORS = Pattern.compile("[ ,]+");
    private static final Pattern SPACED_BAR = Pattern.compile(" \\| ");
    private static final Pattern TIGHT_BAR = Pattern.compile("[^ |]\\|[^ |]");
    private static final Pattern ANY_BAR = Pattern.compile(" *+\\|[ |]*+");

    private Words() {}

    static List<String> of(String plain) {
        return SEPARATORS
                .splitAsStream(plain.indexOf('|') < 0 ? plain : settleBars(plain))
                .filter(word -> !word.replace("|", "").isEmpty())
                .toList();
    }

    /** A bar parts the frames when nothing else does, and otherwise joins the balls of a frame. */
    private static String settleBars(String plain) {
        if (SPACED_BAR.matcher(plain).find() && TIGHT_BAR.matcher(plain).find()) {
            return plain.replace(" |", " ");
        }
        String joined = ANY_BAR.matcher(plain.strip()).replaceAll("|");
        return SEPARATORS.matcher(joined).find() || joined.equals("-|") ? joined : joined.replace('|', ' ');
    }

    static boolean isNumber(String word) {
        return !word.isEmpty() && word.length() <= 9 && word.chars().allMatch(c -> c >= '0' && c <= '9');
    }
}
