package alley.bowling.league;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Worked examples. Unless a test says otherwise there are two games, teams of two, and a point for each game and the series. */
class LeagueTest {
    private Settings settings = Settings.DEFAULTS;
    private final List<Member> roster = new ArrayList<>();
    private final List<Card> cards = new ArrayList<>();

    @BeforeEach
    void usualRules() {
        set("games=2 team-size=2 points.game=1 points.series=1 average.established-after=4");
        for (String member : List.of("a 150", "b 160", "c 170", "d 180", "s 100")) {
            roster.add(new Member(
                    member.substring(0, 1), "", OptionalInt.of(Integer.parseInt(member.substring(2))), 0, false));
        }
    }

    private void set(String rules) {
        for (String rule : rules.split(" ", -1)) {
            settings = settings.with(Setting.withKey(rule.split("=", -1)[0]).orElseThrow(), rule.split("=", -1)[1]);
        }
    }

    private void card(int week, String team, String opponent, String... lines) {
        cards.add(new Card(
                week,
                null,
                0,
                team,
                opponent,
                Stream.of(lines)
                        .map(line -> List.of(line.split(" ", -1)))
                        .map(cells -> new Line(
                                cells.get(0),
                                cells.stream().skip(1).map(LeagueTest::score).toList()))
                        .toList()));
    }

    private static Score score(String cell) {
        return cell.matches("[0-9]+")
                ? Score.of(Integer.parseInt(cell))
                : cell.matches("t[0-9]+")
                        ? new Score(Score.Kind.TEAM_ONLY, Integer.parseInt(cell.substring(1)))
                        : new Score(Score.Kind.valueOf(cell.toUpperCase(Locale.ROOT)), 0);
    }

    private Standings after(int week) {
        return Standings.of(new Season(settings, roster, cards), week);
    }

    /** Each team in order, as its name, points, scratch pins and total pins. */
    private List<String> table(int week) {
        return after(week).teams().stream()
                .map(team -> team.team() + " " + team.points() + " " + team.scratchPins() + " " + team.totalPins())
                .toList();
    }

    @Test
    void aHandicapDropsFractionsAndKeepsToItsLimits() {
        set("handicap.percent=90 handicap.base=230");
        assertThat(Stream.of(133, 159, 145, 153, 194, 241).map(settings::handicap))
                .containsExactly(87, 63, 76, 69, 32, 0);
        set("handicap.max=70 handicap.negative=true");
        assertThat(Stream.of(133, 241).map(settings::handicap)).containsExactly(70, -9);
    }

    @ParameterizedTest
    @CsvSource({"entering, 150", "blend, 175"})
    void anAverageIsEstablishedAfterSoManyGames(String untilThen, int meanwhile) {
        set("average.until-then=" + untilThen);
        card(1, "A", "", "a 200 201", "new 100 111");
        card(2, "A", "", "a 100 100", "new 200 none");
        assertThat(after(1).recaps().get(0).starters())
                .extracting(starter -> starter.average().value())
                .containsExactly(150, 105);
        assertThat(after(1).bowler("a").average(settings).value()).isEqualTo(meanwhile);
        assertThat(Stream.of("a", "new")
                        .map(name -> after(2).bowler(name).average(settings).value()))
                .containsExactly(150, 105);
    }

    /** The averages add up to 310 and 350. */
    @ParameterizedTest
    @CsvSource({"sum-of-bowlers, 72, 40", "team-average, 72, 40", "difference, 32, 0", "none, 0, 0"})
    void eachTeamHandicap(String method, int weaker, int stronger) {
        set("handicap.percent=80 handicap.base=200 team-handicap.method=" + method);
        card(1, "A", "B", "a 1 1", "b 1 1");
        card(1, "B", "A", "c 1 1", "d 1 1");
        assertThat(after(1).recaps())
                .extracting(recap -> recap.games().get(0).handicap())
                .containsExactly(weaker, stronger);
    }

    @Test
    void aTieSplitsThePoints() {
        card(1, "A", "B", "a 100 100", "b 100 101");
        card(1, "B", "A", "c 100 100", "d 100 100");
        assertThat(table(1)).containsExactly("A 2.5 401 401", "B 0.5 400 400");
    }

    @Test
    void absentVacantAndTeamOnlyScoresCountForTheTeamAlone() {
        card(1, "A", "", "a absent 200", " t90 vacant");
        assertThat(after(1).recaps().get(0).games())
                .extracting(TeamGame::scratch, TeamGame::averages)
                .containsExactly(tuple(140 + 90, 150), tuple(200 + 120, 150 + 120));
        assertThat(after(1).bowler("a").games()).isEqualTo(1);
    }

    /** A's mark is 310 - 20 a game. */
    @Test
    void againstAForfeitOrAByeATeamMustComeNearItsAverages() {
        set("legal-lineup=2 handicap.percent=100 handicap.base=160");
        card(1, "A", "B", "a 145 145", "b 145 144");
        card(1, "B", "A", "c 300 300", "d absent absent");
        assertThat(table(1)).containsExactly("A 1.0 579 599", "B 0.0 0 0");
        cards.clear();
        card(1, "A", "", "a 146 145", "b 145 144");
        assertThat(table(1)).containsExactly("A 2.0 580 600");
        cards.clear();
        card(1, "A", "", "a none 200", "b none 200");
        assertThat(table(1)).containsExactly("A 1.0 400 410");
    }

    @Test
    void oneForfeitedGameLeavesTheSeriesToBeBowledFor() {
        card(1, "A", "B", "a 100 100", "b 100 100");
        card(1, "B", "A", "c none 250", "d none 250");
        assertThat(table(1)).containsExactly("B 2.0 500 500", "A 0.0 400 400");
    }

    @Test
    void aPreBowledOrPostponedMatchHasNoPointsUntilBothHaveBowled() {
        card(1, "A", "B", "a 200 200", "b 200 200");
        card(1, "B", "A");
        assertThat(table(1)).containsExactly("A 0.0 800 800", "B 0.0 0 0");
        cards.remove(1);
        card(1, "B", "A", "c 100 pending", "d 100 pending");
        assertThat(table(1)).containsExactly("A 1.0 800 800", "B 0.0 200 200");
    }

    @Test
    void aSubstituteTakesOverTheOpponentOfTheOneReplaced() {
        set("team-size=3 points.game=0 points.series=0 points.match=0.5");
        card(1, "A", "B", "a 100 none", "b 100 100", "s none 150");
        card(1, "B", "A", "c 90 140", "d 100 160");
        assertThat(after(1).recaps().get(0).awards())
                .extracting(Award::bowler, Award::against, Award::points)
                .containsExactly(
                        tuple("a", 90, 0.5), tuple("b", 100, 0.25), tuple("b", 160, 0.0), tuple("s", 140, 0.5));
    }

    @Test
    void aSplitSeasonRestartsPointsAndALateTeamStartsFromNothing() {
        set("season.split-after=1");
        card(1, "A", "", "a 200 200");
        card(2, "A", "B", "a 100 100");
        card(2, "B", "A", "c 101 101");
        assertThat(table(1)).containsExactly("A 3.0 400 400");
        assertThat(table(2)).containsExactly("B 3.0 202 202", "A 0.0 600 600");
        assertThat(after(2).teams().get(1).seasonPoints()).isEqualTo(3);
    }

    @Test
    void aListSaysWhomItsMinimumKeepsOff() {
        set("highs.minimum-games=2 highs.improved-games=2");
        card(1, "A", "", "a 170 180", "b 299 absent");
        List<Highs> lists = Highs.of(after(1));
        assertThat(lists.get(0).top()).containsExactly(new Highs.Mark("a", 180, 2));
        assertThat(lists.get(0).leftOff()).containsExactly(new Highs.Mark("b", 299, 1));
        assertThat(lists.get(lists.size() - 1).top()).containsExactly(new Highs.Mark("a", 25, 2));
    }

    @Test
    void aClubCapsEachGameAndBreaksTiesByHandicapAndThenByGap() {
        set("kind=club");
        roster.add(new Member("h", "", OptionalInt.empty(), 20, false));
        roster.add(new Member("m", "", OptionalInt.empty(), -5, false));
        card(1, "", "", "h 290 80", "a 150 250", "b 190 210", "m 205 205", "guest 300 300");
        assertThat(ClubRank.of(after(1)))
                .extracting(rank -> rank.member().bowler() + " " + rank.total())
                .containsExactly("guest 600", "m 400", "b 400", "a 400", "h 400");
        assertThat(after(1).bowlers())
                .extracting(BowlerSeason::bowler)
                .startsWith("m", "a", "b", "h")
                .doesNotContain("guest");
    }

    @Test
    void aRoundRobinMeetsEveryoneOnceAndMovesOverTheLanes() {
        for (int size = 3; size <= Schedule.MOST_TEAMS; size++) {
            List<String> teams =
                    IntStream.range(0, size).mapToObj(team -> "T" + team).toList();
            List<Card> all = Schedule.roundRobin(teams, size - 1 + size % 2, 1).stream()
                    .peek(week -> assertThat(week.stream()
                                    .flatMap(pair -> pair.cards(1, null).stream())
                                    .map(Card::team))
                            .containsExactlyInAnyOrderElementsOf(teams))
                    .flatMap(List::stream)
                    .flatMap(pair -> pair.cards(1, null).stream())
                    .toList();
            assertThat(all.stream().map(card -> card.team() + card.opponent())).doesNotHaveDuplicates();
            assertThat(all.stream()
                            .collect(groupingBy(card -> card.team() + " " + (card.lane() + 1) / 2, counting()))
                            .values())
                    .as("%d teams", size)
                    .allMatch(visits -> visits <= 4);
        }
        assertThat(Schedule.positionRound(List.of("A", "B", "C"), 5))
                .containsExactly(new Schedule.Pairing(5, "A", "B"), new Schedule.Pairing(7, "C", ""));
    }
}
