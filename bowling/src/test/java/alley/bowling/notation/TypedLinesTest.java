package alley.bowling.notation;

import static org.assertj.core.api.Assertions.assertThat;

import alley.bowling.Game;
import alley.bowling.RandomGames;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The many ways in which people type a name, a game and a total, and the slips that they make. */
class TypedLinesTest {
    private static final String GAME = "X 7/ 9- X -8 8/ -6 X X X81";
    private static final String[] SLIPS = ("X~x~/~-~F~f~G~O~l~I~S~s8~(8)~(~)~⑧~⑩~{7-10}~{}~{~"
                    + "}~{11}~|~ | ~||~ ~  ~,~;~\t~10~0~1~5~9~07~300~1234567890~:~\"~"
                    + "'~[~]~=~–~Ｘ~７~／~ㅌ~ㄹ~\u00A0~\u3000~\u200B~\u2028~\n~strike~Spare~거터~foul~total~"
                    + "점~Z~é~ﬀ~ı~ſ8~²~L~L7~7-10~.~、~\\~_~#~\u001C~\u1680")
            .split("~");

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
        `Kim `       > Kim
        `Kim: `      > Kim
        Kim,         > Kim
        김철수         > 김철수
        `Max Fox `   > Max Fox
        `Lo-Li `     > Lo-Li
        `Gil `       > Gil
        `Guest25 `   > Guest25
        `Kim - `     > Kim
        `Fox\t`      > Fox
        Lane 3：      > Lane 3
        "Lee, Jo",   > Lee, Jo
        "O""Neil";   > O"Neil
        ` "Al": `    > Al
        """)
    void aNameMayStandBeforeTheGame(String typed, String name) {
        ScoreLine line = ScoreLine.read(Rules.TENPIN, typed + GAME);
        assertThat(line.name()).hasValue(name);
        assertThat(line.game().map(Marks::write)).hasValue(GAME);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                " = 167",
                "=167",
                " total 167",
                " Total: 167점",
                " (167)",
                " 167",
                ",167",
                " 합계 167",
                "＝167",
                "\t167"
            })
    void aTotalMayFollowTheGame(String total) {
        assertThat(ScoreLine.read(Rules.TENPIN, GAME + total).game().map(Marks::write))
                .hasValue(GAME);
    }

    @ParameterizedTest
    @ValueSource(strings = {",", ", ", "|", " | ", "", "\t", "\u00A0", "\u3000"})
    void framesMayBeSeparatedInManyWays(String gap) {
        assertThat(Marks.write(Marks.read(GAME.replace(" ", gap)))).isEqualTo(GAME);
    }

    @Test
    void aLineWithSlipsIsEitherReadAsALegalGameOrRefused() {
        Random random = new Random(1);
        int read = 0;
        int refused = 0;
        for (int count = 0; count < 10_000; count++) {
            Game bowled = RandomGames.any(random);
            StringBuilder line = new StringBuilder(Marks.write(bowled));
            for (int slips = 1 + random.nextInt(3); slips > 0; slips--) {
                int at = random.nextInt(line.length() + 1);
                line.replace(at, at + random.nextInt(2), SLIPS[random.nextInt(SLIPS.length)]);
            }
            Game game;
            try {
                game = ScoreLine.read(bowled.rules(), line.toString()).game().orElse(bowled);
            } catch (Refusal expected) {
                refused++;
                continue;
            }
            assertThat(Marks.read(game.rules(), Marks.write(game)))
                    .as("[%s]", line)
                    .isEqualTo(game);
            read++;
        }
        assertThat(read).isGreaterThan(500);
        assertThat(refused).isGreaterThan(500);
    }
}
