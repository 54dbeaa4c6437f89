package alley.bowling.notation;

import java.text.Normalizer;
import java.util.List;
import java.util.Map;

/** Turns the characters that keyboards and word processors produce into the plain marks they resemble. */
final class Glyphs {
    private static final Map<Character, String> LOOK_ALIKES = Map.of(
            'X', "x×✕✖✗✘╳ХхΧχⅩⅹ",
            '-', "‐‑‒–—―−ーㅡ─_",
            '/', "⁄∕╱\\",
            '|', "¦│┃ǀㅣ",
            ',', "、;\t",
            ' ', "[]【】\"“”'‘’");
    private static final List<String> CIRCLED = List.of("①②③④⑤⑥⑦⑧⑨", "❶❷❸❹❺❻❼❽❾", "➀➁➂➃➄➅➆➇➈");

    private Glyphs() {}

    static String plain(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            append(plain, text.charAt(i));
        }
        return plain.toString();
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
