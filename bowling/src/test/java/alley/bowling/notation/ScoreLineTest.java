package alley.bowling.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alley.bowling.Game;
import alley.bowling.RandomGames;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScoreLineTest {
    @Test
    void strikesArePaddedWithAZeroOnlyWhereNothingElseFinishesTheGame() {
        assertThat(Marks.read("10 0 ".repeat(9) + "10 10 10").total()).isEqualTo(300);
        assertThat(Marks.read("10 0 7 3")).hasToString("X -7 3");
        // As thrown, these are a whole game too.
        assertThat(Marks.read("10 0 0 " + "1 1 ".repeat(8)).total()).isEqualTo(26);
        assertThatThrownBy(() -> Marks.read("10 0 10 " + "7 3 ".repeat(8) + "7 7 7"))
                .isInstanceOf(Refusal.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            2025-01-17 Odile X 7/ 9-; 2025-01-17; Odile; 48
            17/1/25,Max Fox,131; 17/1/25; Max Fox; 131
            2025. 1. 17. 김철수: 10 7 3; 2025. 1. 17.; 김철수; 30
            2025년 1월 17일 김철수 = 99; 2025년 1월 17일; 김철수; 99
            2025-01-17: X; ''; 2025-01-17; 10
            2024-03-07 X 7/ 9-; 2024-03-07; ''; 48
            7/3/2024 187; 7/3/2024; ''; 187
            7/7/72 ; ''; ''; 43
            """)
    void aDateMayStandBeforeTheName(String typed, String date, String name, int total) {
        ScoreLine line = ScoreLine.read(Rules.TENPIN, typed);
        assertThat(List.of(line.date().orElse(""), line.name().orElse(""), line.total()))
                .containsExactly(date, name, total);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            x 6/ 8– g3                    >           > X 6/ 8- -3
            Ｘ ６／ ８－                     >           > X 6/ 8-
            × 6\\ 8O                       >           > X 6/ 8-
            X6/8--3                       >           > X 6/ 8- -3
            X 6 / 8 - - 3                 >           > X 6/ 8- -3
            X|6/|8-|-3                    >           > X 6/ 8- -3
            | X | 6|/ | - | 8|- |         >           > X 6/ -- 8-
            X, 6 | /, - | 3               >           > X 6/ -3
            X 64 80 03                    >           > X 6/ 8- -3
            10 6/ 8-                      >           > X 6/ 8-
            [[10],[6,4],[08,0]]           >           > X 6/ 8-
            (7)2 S7/ ⑦1 8{7-10}1{10}      >           > S72 S7/ S71 8{7-10}1{10}
            X 6/ -|                       >           > X 6/ -|
            10-6-4-8-0                    >           > X 6/ 8-
            strike 6 spare total 30       >           > X 6/
            ㅌ 6/                          >           > X 6/
            철수X 6/                        > 철수       > X 6/
            So-Li X 6/                    > So-Li     > X 6/
            Al - X X X X X X X X X XXX    > Al        > X X X X X X X X X XXX
            Max Fox X 6/                  > Max Fox   > X 6/
            Guest25;10;6;4                > Guest25   > X 6/
            Lane 3: X 6/ = 30             > Lane 3    > X 6/
            "Kim, J",10,6,4               > Kim, J    > X 6/
            이영희 X 6/                     > 이영희      > X 6/
            X X X X X X X X X XX5 295     >           > X X X X X X X X X XX5
            90 10 90 90 90 90 90 90 90 90 = 82 >      > 9- 1- 9- 9- 9- 9- 9- 9- 9- 9-
            """)
    void reads(String typed, String name, String marks) {
        ScoreLine line = ScoreLine.read(Rules.TENPIN, typed);
        assertThat(line.name()).isEqualTo(Optional.ofNullable(name));
        assertThat(Marks.write(line.game().orElseThrow())).isEqualTo(marks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            X 47                        > Frame 2: 7 pins with 6 standing
            10 6 4 14 0                 > Frame 3: 14 pins with 10 standing
            X 4X                        > Frame 2: only a rack's first ball can be a strike; 4/ may be meant
            X /4                        > Frame 2: only a rack's second ball can be a spare
            X 1 72 9-                   > Frame 2: this frame needs another ball
            X 123 9-                    > Frame 2: this frame has a ball too many
            X 6/ Q                      > Frame 3: Q is not a mark
            X S9/                       > Frame 2: this ball cannot leave a split
            X X X X X X X X X XXX X     > Frame 10: the game is over
            X X X X X X X X X XXX = 299 > the total is given as 299, but the balls make 300
            80 10 70                    > this can be read as 8- X 7- or as 8- 1- 7-
            Kim 81                      > this can be read as = 81 or as 8|1
            Al - X                      > this can be read as X or as -- X
            * 6/                        > Frame 1: * is not a mark
            Kim = 301                   > a game cannot total 301
            Tuesday league              > there are no balls here
            """)
    void refuses(String typed, String why) {
        assertThatThrownBy(() -> ScoreLine.read(Rules.TENPIN, typed))
                .isInstanceOf(Refusal.class)
                .hasMessage(why);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Kim 187", "Kim: = 187", "Kim,187"})
    void aTotalMayStandAlone(String typed) {
        ScoreLine line = ScoreLine.read(Rules.TENPIN, typed);
        assertThat(line.game()).isEmpty();
        assertThat(line.name().orElseThrow() + line.total()).isEqualTo("Kim187");
    }

    @Test
    void anEntryIsACountAMarkOrALeave() {
        Game game = Game.start();
        assertThat(Stream.of("7", "x", "-", "f", "S8", "4-6-7", "L10")
                        .map(entry -> Marks.write(game.roll(Marks.readBall(game, entry)))))
                .containsExactly("7", "X", "-|", "F", "S8", "7{4-6-7}", "9{10}");
        assertThatThrownBy(() -> Marks.readBall(game, "7-2")).hasMessage("7-2 is not a mark");
    }

    @Property(seed = "4", tries = 2000)
    void whatIsWrittenIsReadBack(@ForAll long seed) {
        Game game = RandomGames.any(new Random(seed));
        assertThat(Marks.read(game.rules(), Marks.write(game))).isEqualTo(game);
    }
}
