package alley.bowling.notation;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import org.junit.jupiter.api.Test;

class MarkNormalizerTest {
    @Test
    void lookAlikesOfAsciiAreThoseThatUnicodeNormalisesToIt() {
        for (int code = 128; code <= Character.MAX_VALUE; code++) {
            char glyph = (char) code;
            String usual = Normalizer.normalize(String.valueOf(glyph), Normalizer.Form.NFKC);
            // Later versions of Unicode have a few more.
            if (MarkNormalizer.asciiForm(glyph) != glyph
                    || (usual.length() == 1 && usual.charAt(0) < 128 && (code < 0xA700 || code > 0xA7FF))) {
                assertThat(String.valueOf(MarkNormalizer.asciiForm(glyph)))
                        .as("U+%04X", code)
                        .isEqualTo(usual);
            }
        }
    }
}
