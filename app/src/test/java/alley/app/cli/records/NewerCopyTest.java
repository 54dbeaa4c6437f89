package alley.app.cli.records;

import static org.assertj.core.api.Assertions.assertThat;

import alley.app.Scratch;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NewerCopyTest {
    private static final String SHEET =
            "date,name,g1,g2\n2024-03-07,Kim,150,160\n2024-03-07,Lee,170,180\n2024-03-07,Max,190,200\n";
    private static final String MORE = "2024-03-07,Ann,110,120\n";
    private static final String MENDED = SHEET.replace("150", "155");

    private Home home;

    @BeforeEach
    void open(@TempDir Path folder) {
        home = new Home(folder);
    }

    @Test
    void aMendedScoreOrNameReplacesItsGameUntilItIsTakenBack() {
        home.bring(SHEET + MORE);
        List<String> first = home.games();
        assertThat(home.bring(MENDED.replace("Lee,170,180", "Leigh,170,180") + MORE)
                        .out())
                .contains("0 games were added", "2024-03-07 Kim 150 → 2024-03-07 Kim 155");
        assertThat(home.games())
                .isEqualTo(first.stream()
                        .map(game -> game.replace("150", "155").replace("Lee", "Leigh"))
                        .toList());
        assertThat(home.bring(SHEET).out()).contains("though the file has them like this (3)");
        home.alley("import", "--undo", 2);
        assertThat(home.games()).isEqualTo(first);
    }

    @Test
    void nextWeeksSheetIsNoCopy() {
        home.bring("name,g1,g2\nKim,150,160\nLee,170,180\n");
        home.bring("name,g1,g2\nKim,150,161\nLee,171,181\n");
        assertThat(home.games()).hasSize(8);
    }

    @Test
    void aRowThatFitsTwoMissingGamesIsAddedAndWhatIsLackingStays() {
        String sheet =
                "date,name,score\n2024-03-07,Kim,150\n2024-03-07,Kim,160\n2024-03-07,Lee,170\n2024-03-07,Lee,180\n2024-03-07,Lee,190\n";
        home.bring(sheet);
        assertThat(home.bring(sheet.replace("150\n2024-03-07,Kim,160", "155")).out())
                .contains("1 game was added", "no longer has them (2)");
        assertThat(home.games()).hasSize(6);
    }

    @Test
    void anUnfinishedGameGivesWayWhicheverComesFirst() {
        home.bring("2024-03-07 Kim: X 9- 9-");
        home.bring("2024-03-07 Kim: X" + " 9-".repeat(9) + "\n2024-03-07 Lee: X" + " 8-".repeat(9));
        home.bring("2024-03-07 Lee: X 8-");
        assertThat(home.games()).containsExactly("03-07 Kim 100", "03-07 Lee 90");
    }

    @Test
    void aSheetThatGainsItsDatesOrItsNameDoublesNothing() {
        String totals = "score\n150\n160\n170\n";
        home.bring(totals);
        home.bring(totals, "--bowler", "Kim");
        home.bring(totals, "--bowler", "Kim", "--date", "2024-03-07");
        assertThat(home.games()).containsExactly("03-07 Kim 150", "03-07 Kim 160", "03-07 Kim 170");
    }

    @Test
    void whatTheHostCorrectedOrDeletedStaysSo() {
        home.bring(SHEET);
        home.alley("games", "correct", home.idOf(150), 152);
        home.alley("games", "delete", home.idOf(200));
        List<String> games = home.games();
        home.bring(SHEET);
        home.bring(MENDED.replace("200", "201") + MORE);
        home.alley("import", "--undo", 1);
        assertThat(home.games()).containsAll(games).hasSize(7);
        home.alley("import", "--undo", 2);
        home.bring(SHEET);
        assertThat(home.games()).hasSize(5).doesNotContain("03-07 Max 200");
    }

    @Test
    void theSameFileTwiceIsOneImport() {
        home.bring(SHEET);
        assertThat(home.bring(SHEET).out()).doesNotContain("--undo");
        home.alley("import", "--undo", 1);
        assertThat(home.games()).isEmpty();
    }

    @Test
    void aFullerRecordStillCoversItsTotalUnderAnotherImport() {
        String full = "2024-03-07 Kim:" + " 9-".repeat(10) + "\n";
        home.bring("2024-03-07 Kim: = 90");
        home.bring(full);
        home.bring(full + "2024-03-08 Kim: 100");
        assertThat(home.alley("import", "--undo", 2).out()).contains("1 stays");
        assertThat(home.games()).containsExactly("03-07 Kim 90", "03-08 Kim 100");
    }

    /** Sheets hold any of a season's games, and are imported and taken back in any order. */
    @Property(tries = 12, seed = "14")
    void theRecordIsWhatTheStandingImportsHeldLessWhatWasDeleted(@ForAll long seed) {
        Random random = new Random(seed);
        Home place = new Home(Scratch.folder());
        Map<Integer, Set<Integer>> standing = new TreeMap<>();
        Set<Integer> deleted = new HashSet<>();
        for (int step = 0; step < 12; step++) {
            int action = random.nextInt(5);
            if (action == 0 && !place.games().isEmpty()) {
                int total = place.stored().get(0).get("total").asInt();
                place.alley("games", "delete", place.idOf(total));
                deleted.add(total);
            } else if (action == 1 && !standing.isEmpty()) {
                int id = List.copyOf(standing.keySet()).get(random.nextInt(standing.size()));
                assertThat(place.alley("import", "--undo", id).status()).isZero();
                standing.remove(id);
            } else {
                Set<Integer> totals = random.ints(4, 110, 117).boxed().collect(Collectors.toSet());
                String out = place.bring("date,name,score\n"
                                + totals.stream()
                                        .map(total -> "2024-03-" + (total - 100) + ",Kim," + total + "\n")
                                        .collect(Collectors.joining()))
                        .out();
                Pattern.compile("--undo ([0-9]+)")
                        .matcher(out)
                        .results()
                        .forEach(id -> standing.put(Integer.valueOf(id.group(1)), totals));
            }
            assertThat(place.stored().stream().map(game -> game.get("total").asInt()))
                    .containsExactlyInAnyOrderElementsOf(standing.values().stream()
                            .flatMap(Set::stream)
                            .filter(total -> !deleted.contains(total))
                            .collect(Collectors.toSet()));
        }
        Scratch.delete(place.folder());
    }
}
