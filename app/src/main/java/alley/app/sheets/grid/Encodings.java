package alley.app.sheets.grid;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells from its bytes how a text file was saved. */
final class Encodings {
    // Java's CP949 is IBM's code page. Korean Windows writes MS949.
    private static final String KOREAN = "MS949";

    private Encodings() {}

    /** UTF-16 or UTF-32, if the file starts with their mark or has their zero bytes. */
    static Optional<Charset> wide(byte[] head) {
        String start = HexFormat.of().formatHex(head, 0, Math.min(4, head.length));
        if (start.equals("fffe0000") || start.equals("0000feff")) {
            return Optional.of(Charset.forName("UTF-32"));
        }
        if (start.startsWith("fffe") || start.startsWith("feff")) {
            return Optional.of(StandardCharsets.UTF_16);
        }
        int[] zeros = new int[2];
        for (int i = 0; i < head.length; i++) {
            zeros[i % 2] += head[i] == 0 ? 1 : 0;
        }
        int most = Math.max(zeros[0], zeros[1]);
        if (most * 6 > head.length && Math.min(zeros[0], zeros[1]) * 4 < most) {
            return Optional.of(zeros[0] > zeros[1] ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
        }
        return Optional.empty();
    }

    /** UTF-8, Korean Windows or Western Windows, judged by bytes that begin at the file's first that isn't ASCII. */
    static Charset narrow(byte[] sample) {
        String utf8 = new String(sample, UTF_8);
        long broken = utf8.chars().filter(c -> c == TextFile.UNREADABLE).count();
        long whole = utf8.chars().filter(c -> c > 127).count() - broken;
        if (broken == 0 && isKoreanByChance(utf8, sample)) {
            return Charset.forName(KOREAN);
        }
        // The sample may end in the middle of a character, and one damaged line doesn't change a file's encoding.
        if (broken * 4 <= whole || utf8.contains("\uFEFF")) {
            return UTF_8;
        }
        return Charset.forName(isPlausibleKorean(sample) ? KOREAN : "windows-1252");
    }

    /** A few Korean syllables are also valid UTF-8, for letters that no language puts side by side on their own. */
    private static boolean isKoreanByChance(String utf8, byte[] sample) {
        return utf8.chars().allMatch(c -> c < 128 || (c >= 0xA1 && c <= 0x23E))
                && !Pattern.compile("[A-Za-z][^\\x00-\\x7F]|[^\\x00-\\x7F][A-Za-z]|[×½–]")
                        .matcher(utf8)
                        .find()
                && utf8.chars().filter(c -> c > 127).count() >= 2
                && isPlausibleKorean(sample);
    }

    /** Western text can be valid MS949, as O’Brien is, but then it spells syllables that Korean hardly uses. */
    private static boolean isPlausibleKorean(byte[] sample) {
        var common = Charset.forName("EUC-KR").newEncoder();
        int[] wide = new String(sample, Charset.forName(KOREAN))
                .chars()
                .filter(c -> c > 127)
                .toArray();
        long usual = Arrays.stream(wide)
                .filter(c -> common.canEncode((char) c) && Character.UnicodeScript.of(c) != Character.UnicodeScript.HAN)
                .count();
        return usual * 2 >= wide.length;
    }
}
