package alley.bowling.notation;

import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Turns the characters that keyboards and word processors produce into the plain marks they resemble. */
final class Glyphs {
    private static final Map<Character, String> LOOK_ALIKES = Map.of(
            'X',
            "x×✕✖✗✘╳ХхΧχⅩⅹㅌ", // ㅌ and ㄹ are the X and F keys in Hangul mode.
            'F',
            "ㄹ",
            '-',
            "‐‑‒–—―−ーㅡ─_",
            '/',
            "⁄∕╱\\",
            '|',
            "¦│┃ǀㅣ",
            ',',
            "、;\t",
            ' ',
            "[]【】\"“”'‘’");
    private static final List<String> CIRCLED = List.of("①②③④⑤⑥⑦⑧⑨", "❶❷❸❹❺❻❼❽❾", "➀➁➂➃➄➅➆➇➈");

    private static final Pattern SPELLED =
            Pattern.compile("(?i)(?<![^ ,])(?:(strike|스트라이크)|(spare|스페어)|(gutter|거터)|foul|파울)(?![^ ,])");

    private Glyphs() {}

    static String plain(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            append(plain, text.charAt(i));
        }
        return SPELLED.matcher(plain)
                .replaceAll(word ->
                        word.group(1) != null ? "X" : word.group(2) != null ? "/" : word.group(3) != null ? "-" : "F");
    }

    private static void append(StringBuilder plain, char glyph) {
        for (Map.Entry<Character, String> mark : LOOK_ALIKES.entrySet()) {
            if (mark.getValue().indexOf(glyph) >= 0) {
                plain.append(mark.getKey());
                return;
            }
        }
        if (glyph < 128) {
            plain.append(glyph);
            return;
        }
        for (String digits : CIRCLED) {
            if (digits.indexOf(glyph) >= 0) {
                plain.append('S').append(digits.indexOf(glyph) + 1);
                return;
            }
        }
        String usual = Normalizer.normalize(String.valueOf(glyph), Normalizer.Form.NFKC);
        if (usual.length() == 1 && usual.charAt(0) < 128) {
            append(plain, usual.charAt(0));
        } else if (Character.getType(glyph) != Character.FORMAT) {
            plain.append(glyph);
        }
    }
}
