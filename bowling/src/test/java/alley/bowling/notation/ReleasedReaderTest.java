package alley.bowling.notation;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import alley.bowling.Game;
import alley.bowling.RandomGames;
import alley.bowling.Rules;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the reader to release 1.0.0's, on seeded lines with every kind of slip. {@code -Dlines=1000000} tries more. */
class ReleasedReaderTest {
    private static final List<String> RULES =
            List.of("tenpin", "tenpin", "tenpin", "no-tap-9", "no-tap-8", "current-frame", "duckpin");
    private static final String[] NAMES = {
        "Kim ",
        "Kim: ",
        "김철수",
        "김철수 ",
        "Max Fox ",
        "Lo-Li ",
        "\"Lee, Jo\",",
        "\"O\"\"Neil\";",
        "Guest25 ",
        "Lane 3：",
        "Kim - ",
        "Kim,",
        "😀 ",
        "Gil ",
        "\"X\",",
        " \"Al\": ",
        "Fox\t"
    };
    private static final String[] TOTALS = {
        " = #", "=#", " total #", " Total: #점", " (#)", " #", ",#", " 합계 #", "＝#\"", " = # ;", "\t#"
    };
    private static final String[] SLIPS = {
        "X",
        "x",
        "/",
        "-",
        "F",
        "f",
        "G",
        "O",
        "l",
        "I",
        "S",
        "s8",
        "(8)",
        "(",
        ")",
        "⑧",
        "⑩",
        "{7-10}",
        "{}",
        "{",
        "}",
        "{11}",
        "|",
        " | ",
        "||",
        " ",
        "  ",
        ",",
        ";",
        "\t",
        "10",
        "0",
        "1",
        "5",
        "9",
        "07",
        "300",
        "1234567890",
        ":",
        "\"",
        "'",
        "[",
        "]",
        "=",
        "–",
        "Ｘ",
        "７",
        "／",
        "ㅌ",
        "ㄹ",
        "\u00A0",
        "\u3000",
        "\u200B",
        "\u2028",
        "\n",
        "strike",
        "Spare",
        "거터",
        "foul",
        "total",
        "점",
        "Z",
        "é",
        "ﬀ",
        "ı",
        "ſ8",
        "²",
        "L",
        "L7",
        "7-10",
        ".",
        "、",
        "\\",
        "_",
        "#",
        "\u001C",
        "\u1680"
    };

    /** One release's reader, reached by reflection so that both can be asked alike. */
    private record Reader(Class<?> rules, Class<?> game, Class<?> marks, Class<?> line) {
        static Reader of(ClassLoader loader) throws ClassNotFoundException {
            return new Reader(
                    loader.loadClass("alley.bowling.Rules"),
                    loader.loadClass("alley.bowling.Game"),
                    loader.loadClass("alley.bowling.notation.Marks"),
                    loader.loadClass("alley.bowling.notation.ScoreLine"));
        }

        private String said(Object read) throws ReflectiveOperationException {
            return marks.getMethod("write", game).invoke(null, read) + " "
                    + game.getMethod("total").invoke(read) + " "
                    + game.getMethod("max").invoke(read);
        }

        String read(String how, String ruleSet, String text) throws ReflectiveOperationException {
            Object under = rules.getMethod("named", String.class).invoke(null, ruleSet);
            Object start = game.getMethod("start", rules).invoke(null, under);
            try {
                if (how.equals("read")) {
                    return said(marks.getMethod(how, rules, String.class).invoke(null, under, text));
                }
                if (!how.equals("line")) {
                    Object begun = text.length() % 3 == 0
                            ? game.getMethod("roll", int.class).invoke(start, 6)
                            : start;
                    return String.valueOf(
                            marks.getMethod(how, game, String.class).invoke(null, begun, text));
                }
                Object read = line.getMethod("read", rules, String.class).invoke(null, under, text);
                Optional<?> played = (Optional<?>) line.getMethod("game").invoke(read);
                return line.getMethod("name").invoke(read) + " "
                        + (played.isEmpty() ? line.getMethod("total").invoke(read) : said(played.get()));
            } catch (java.lang.reflect.InvocationTargetException refused) {
                Throwable refusal = refused.getCause();
                return "refused " + refusal.getClass().getMethod("code").invoke(refusal) + " " + refusal.getMessage();
            }
        }
    }

    @Test
    void everyLineIsReadAsItWasOrRefusedInTheSameWords() throws Exception {
        java.net.URL[] jar = {Path.of("released/bowling-1.0.0.jar").toUri().toURL()};
        try (java.net.URLClassLoader released =
                new java.net.URLClassLoader(jar, ClassLoader.getPlatformClassLoader())) {
            Reader then = Reader.of(released);
            Reader now = Reader.of(ScoreLine.class.getClassLoader());
            Random random = new Random(1);
            int lines = Integer.getInteger("lines", 10_000);
            int read = 0;
            int newForms = 0;
            for (int count = 0; count < lines; count++) {
                String rules = RULES.get(random.nextInt(RULES.size()));
                String line = line(Rules.named(rules), random);
                int start = random.nextInt(line.length() + 1);
                String part = line.substring(start, Math.min(line.length(), start + random.nextInt(7)));
                for (String how : List.of("line", "read", "readBall", "readFrame")) {
                    String text = how.length() > 4 ? part : line;
                    String was = then.read(how, rules, text);
                    String is = now.read(how, rules, text);
                    read += how.equals("line") && !was.startsWith("refused") ? 1 : 0;
                    if (!is.equals(was) && isANewForm(Rules.named(rules), text, is)) {
                        newForms++;
                    } else {
                        assertThat(is)
                                .as("%s under %s of [%s]", how, rules, text)
                                .isEqualTo(was);
                    }
                }
            }
            assertThat(read).isBetween(lines / 4, 3 * lines / 4);
            assertThat(newForms).isLessThan(lines / 200);
        }
    }

    /** A date before a name, or counts that finish a game only if its strikes are padded. */
    private static boolean isANewForm(Rules rules, String text, String is) {
        boolean dated = LeadingDate.end(text.toCharArray(), text.length()) > 0;
        boolean padded = rules.ballsPerFrame() == 2
                && !is.startsWith("refused")
                && Pattern.compile("10\\D+0").matcher(Glyphs.plain(text)).find();
        return dated || padded;
    }

    private static String line(Rules rules, Random random) {
        Game game = Game.start(rules);
        for (int balls = random.nextBoolean() ? 40 : random.nextInt(12); balls > 0 && !game.isComplete(); balls--) {
            game = game.roll(RandomGames.ball(game, random));
        }
        StringBuilder line =
                new StringBuilder(random.nextBoolean() ? "" : pick(NAMES, random)).append(written(game, random));
        if (random.nextInt(3) == 0) {
            line.append(pick(TOTALS, random)
                    .replace("#", String.valueOf(random.nextInt(8) == 0 ? random.nextInt(400) : game.total())));
        }
        for (int slips = random.nextBoolean() ? 0 : 1 + random.nextInt(3); slips > 0; slips--) {
            int at = random.nextInt(line.length() + 1);
            line.replace(
                    at,
                    Math.min(line.length(), at + random.nextInt(2)),
                    random.nextInt(5) == 0 ? "" : pick(SLIPS, random));
        }
        return line.toString();
    }

    private static String written(Game game, Random random) {
        String gap = pick(new String[] {" ", " ", ",", ", ", "|", " | ", "", "-", "\t"}, random);
        String within = pick(new String[] {"", "|", " | ", " "}, random);
        Stream<String> frames = switch (random.nextInt(5)) {
            case 0 -> game.balls().stream().map(ball -> String.valueOf(ball.pins()));
            case 1 -> game.frames().stream().map(frame -> String.join(within, frame.marks()));
            case 2 -> game.frames().stream().map(frame -> frame.toString().replace('-', '0'));
            case 3 ->
                game.frames().stream()
                        .map(frame -> frame.toString()
                                .replaceAll("^--+$", "-")
                                .replace("X", random.nextBoolean() ? "10" : "x"));
            default -> game.frames().stream().map(Marks::write);
        };
        return frames.collect(joining(gap));
    }

    private static String pick(String[] choices, Random random) {
        return choices[random.nextInt(choices.length)];
    }

    @Test
    void theOtherFormsOfAsciiAreUnicodes() {
        for (int code = 128; code <= Character.MAX_VALUE; code++) {
            char glyph = (char) code;
            String usual = java.text.Normalizer.normalize(String.valueOf(glyph), java.text.Normalizer.Form.NFKC);
            // Later versions of Unicode have a few more.
            if (Glyphs.usualForm(glyph) != glyph
                    || (usual.length() == 1 && usual.charAt(0) < 128 && (code < 0xA700 || code > 0xA7FF))) {
                assertThat(String.valueOf(Glyphs.usualForm(glyph)))
                        .as("U+%04X", code)
                        .isEqualTo(usual);
            }
        }
    }
}
