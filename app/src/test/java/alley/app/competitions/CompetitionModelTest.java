package alley.app.competitions;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import alley.app.Scratch;
import alley.app.competitions.club.ClubNights;
import alley.app.competitions.files.SeasonFile;
import alley.app.competitions.words.HistoryEntry;
import alley.app.competitions.words.StandingsJson;
import alley.app.games.LineUps;
import alley.app.lanes.Holds;
import alley.app.lanes.Scoreboard;
import alley.app.text.Language;
import alley.app.text.Problem;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Refusal;
import alley.bowling.series.Change;
import alley.competition.Billing;
import alley.competition.Competition;
import alley.competition.Publishing;
import alley.competition.Season;
import alley.competition.club.Club;
import alley.competition.money.Entry;
import alley.competition.money.Ledger;
import alley.competition.money.Statement;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.state.Action;
import net.jqwik.api.state.ActionChain;
import net.jqwik.api.state.Transformer;

/** A host, scorers and files do random things to a league or a club, and after each thing all the promises must hold. */
class CompetitionModelTest {
    private static final List<String> NAMES = List.of("Ann", "Al", "Bo", "Bea", "Sam");
    private static final int WEEKS = 2;
    private static final List<Entry.Kind> WRITTEN = List.of(
            Entry.Kind.PAYMENT,
            Entry.Kind.PAYOUT,
            Entry.Kind.INCOME,
            Entry.Kind.COST,
            Entry.Kind.FINE,
            Entry.Kind.FUND_SHARED);
    private static final String MONEY =
            "money.weekly = 1000\nmoney.game = 7\nmoney.prizes = [501, 99]\nmoney.by-points = 333";

    /** What an action picks from: a week, a card, a bowler, a game and a number. */
    record Pick(int week, int card, String bowler, int game, int number) {}

    @Property(tries = 40, seed = "10", shrinking = ShrinkingMode.OFF)
    void thePromisesHold(@ForAll("evenings") ActionChain<Evening> chain) {
        try (Evening evening = chain.run()) {
            evening.exportGivesTheSameStandings();
            evening.theRecordIsWhatTheLogsGive();
        }
    }

    @Provide
    Arbitrary<ActionChain<Evening>> evenings() {
        return Arbitraries.of(true, false)
                .flatMap(teams -> ActionChain.startWith(() -> new Evening(teams))
                        .withAction(
                                6,
                                byHost("type", (host, pick) -> type(host, pick, String.valueOf(100 + pick.number()))))
                        .withAction(
                                3,
                                byHost(
                                        "mark",
                                        (host, pick) -> host.type(
                                                pick.week(),
                                                pick.card(),
                                                pick.bowler(),
                                                pick.game(),
                                                List.of("", "absent", "-").get(pick.number() % 3))))
                        .withAction(6, byHost("start", (host, pick) -> host.start(pick.week())))
                        .withAction(
                                1,
                                byHost(
                                        "un-start",
                                        (host, pick) -> host.edit(
                                                pick.week(),
                                                editing -> Nights.unstart(editing, pick.week(), pick.card()))))
                        .withAction(
                                1,
                                byHost(
                                        "resume",
                                        (host, pick) -> host.edit(
                                                pick.week(),
                                                editing -> Nights.resume(editing, pick.week(), pick.card()))))
                        .withAction(
                                1,
                                byHost(
                                        "move",
                                        (host, pick) -> host.edit(
                                                pick.week(),
                                                editing -> host.alley()
                                                        .nights(Holds.Taking.DISPLACE)
                                                        .move(
                                                                editing,
                                                                pick.week(),
                                                                pick.card(),
                                                                5 + 2 * pick.number()))))
                        .withAction(
                                2,
                                byHost(
                                        "accept",
                                        (host, pick) -> host.edit(
                                                pick.week(),
                                                editing -> editing.set(Publishing.accept(
                                                        editing.season(), pick.week(), pick.card())))))
                        .withAction(
                                1,
                                byHost(
                                        "roster",
                                        (host, pick) -> host.upload(
                                                SeasonFile.ROSTER,
                                                "bowler,entering_average,handicap\n" + pick.bowler() + ",1"
                                                        + pick.number() + "0," + pick.number(),
                                                pick.week())))
                        .withAction(
                                2,
                                byHost(
                                        "import",
                                        (host, pick) -> host.upload(
                                                SeasonFile.SCORES,
                                                "week,bowler,game1,game2\n" + pick.week() + "," + pick.bowler() + ",20"
                                                        + pick.number() + ",pending",
                                                1)))
                        .withAction(
                                3,
                                byTreasurer((host, pick) -> host.write(
                                        pick.week(),
                                        WRITTEN.get(pick.number() % WRITTEN.size()),
                                        pick.bowler(),
                                        100L + pick.number())))
                        .withAction(
                                1,
                                byHost(
                                        "attend",
                                        (host, pick) -> host.edit(
                                                pick.week(),
                                                editing -> new ClubNights(editing.ofKind(Club.KIND), pick.week())
                                                        .attend(
                                                                List.of("Ann", "Bo", pick.bowler()),
                                                                editing.competition(),
                                                                Secretary.FIRST_NIGHT,
                                                                pick.game() == 1))))
                        .withAction(1, byHost("withdraw", (host, pick) -> host.withdraw()))
                        .withAction(2, byHost("publish", CompetitionModelTest::publish))
                        .withAction(
                                1,
                                action(
                                        "undo",
                                        false,
                                        (host, pick) -> host.open(0).log().undoable().stream()
                                                .filter(number -> number > 1)
                                                .forEach(number -> host.undo())))
                        .withAction(
                                10,
                                byScorer(
                                        "finish a line",
                                        (host, pick) -> host.finish(
                                                board(host, pick),
                                                pick.number()
                                                        % board(host, pick)
                                                                .match()
                                                                .players()
                                                                .size(),
                                                pick.number())))
                        .withAction(
                                4,
                                byScorer("finish the game", (host, pick) -> host.next(host.finish(board(host, pick)))))
                        .withAction(3, onLanes("take back", (match, pick) -> new Change.Undo()))
                        .withAction(2, onLanes("correct", (match, pick) -> Change.Correct.of(match, 0, 1, "X")))
                        .withAction(
                                2,
                                onLanes(
                                        "leave",
                                        (match, pick) -> new Change.Leave(
                                                pick.number() % match.players().size())))
                        .withAction(
                                2,
                                onLanes(
                                        "join",
                                        (match, pick) -> new Change.Join(LineUps.player(
                                                List.of(pick.bowler()),
                                                match.player(0).team().orElse(""),
                                                0))))
                        .withAction(
                                2,
                                onLanes(
                                        "substitute",
                                        (match, pick) -> new Change.Substitute(0, 0, Bowler.named(pick.bowler()))))
                        .withAction(
                                2,
                                onLanes(
                                        "rename",
                                        (match, pick) -> new Change.Rename(0, 0, Bowler.named(pick.bowler()))))
                        .withAction(
                                1,
                                action(
                                        "merge",
                                        false,
                                        (host, pick) -> host.alley()
                                                .merges()
                                                .merge(
                                                        host.alley().people().named("Sam"),
                                                        host.alley().people().named(pick.bowler()))))
                        .withAction(
                                2,
                                action(
                                        "unmerge",
                                        false,
                                        (host, pick) -> host.alley().merges().undo("Sam")))
                        .withAction(1, byScorer("restart", (host, pick) -> host.restart()))
                        .withMaxTransformations(35));
    }

    private static void type(Secretary host, Pick pick, String pins) {
        host.type(pick.week(), pick.card(), pick.bowler(), pick.game(), pins);
        assertThat(host.card(pick.week(), pick.card()).rows())
                .anyMatch(row ->
                        row.cells().get(pick.game() - 1).given().toString().equals(pins));
    }

    private static void publish(Secretary host, Pick pick) {
        StandingsJson before = host.standings(pick.week());
        host.publish(pick.week());
        assertThat(host.standings(pick.week()))
                .as("publishing changes no figure")
                .isEqualTo(before);
    }

    /** One of the games of the series that the picked card is in. */
    private static Scoreboard board(Secretary host, Pick pick) {
        String series = host.card(pick.week(), pick.card())
                .card()
                .series()
                .orElseThrow(() -> new Problem("lanes.no-such-match"));
        return host.alley().boards().ofSeries(series, pick.number() < 3 ? 1 : 0);
    }

    private static Action.Independent<Evening> onLanes(String name, BiFunction<Match, Pick, Change> change) {
        return byScorer(name, (host, pick) -> host.score(board(host, pick), match -> change.apply(match, pick)));
    }

    private static Action.Independent<Evening> byScorer(String name, BiConsumer<Secretary, Pick> work) {
        return action(name, false, (host, pick) -> {
            Competition before = host.open(0).competition();
            work.accept(host, pick);
            assertThat(host.open(0).competition())
                    .as("no scorer changes what was typed")
                    .isEqualTo(before);
        });
    }

    private static Action.Independent<Evening> byHost(String name, BiConsumer<Secretary, Pick> work) {
        return action(name, true, (host, pick) -> {
            Ledger before = host.open(0).competition().ledger();
            work.accept(host, pick);
            assertThat(host.open(0).competition().ledger())
                    .as("only the treasurer changes a payment")
                    .isEqualTo(before);
        });
    }

    private static Action.Independent<Evening> byTreasurer(BiConsumer<Secretary, Pick> work) {
        return action("write in the book", true, work);
    }

    private static Action.Independent<Evening> action(String name, boolean undoable, BiConsumer<Secretary, Pick> work) {
        Arbitrary<Pick> picks = Combinators.combine(
                        Arbitraries.of(1, 1, 1, WEEKS),
                        Arbitraries.of(1, 2),
                        Arbitraries.of(NAMES),
                        Arbitraries.of(1, 2),
                        Arbitraries.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9))
                .as(Pick::new);
        return () -> picks.map(pick -> Transformer.mutate(
                name + " " + pick,
                evening -> evening.check(host -> work.accept(host, pick), undoable && pick.number() % 4 == 0)));
    }

    static final class Evening implements AutoCloseable {
        private final Path data;
        private final Secretary host;

        Evening(boolean teams) {
            data = Scratch.folder();
            host = teams
                    ? Secretary.ofLeague(
                            data,
                            "points.match = 1\npoints.series-match = 1\naverage.drop-limit = 10\nmissing.vacancy-average = 150\n"
                                    + MONEY)
                    : Secretary.ofClub(
                            data, "club.rank-by = 'difference'\nmoney.fine = 20\nmoney.award = 30\n" + MONEY);
        }

        private List<StandingsJson> figures() {
            return IntStream.rangeClosed(1, WEEKS).mapToObj(host::standings).toList();
        }

        /** A week without next week's figures, which are not settled. */
        private static List<Object> settled(StandingsJson week) {
            return Arrays.asList(
                    week.teams(),
                    week.night(),
                    week.bowlers().stream()
                            .filter(each -> each.games() > 0)
                            .map(each -> each.bowler() + each.pins())
                            .toList());
        }

        void check(Consumer<Secretary> work, boolean thenUndo) {
            List<StandingsJson> before = figures();
            Opened was = host.open(0);
            try {
                work.accept(host);
            } catch (Problem | Refusal refused) {
                assertThat(refused.getMessage()).doesNotContain("database");
                assertThat(host.open(0).log().number())
                        .as("a refusal stores nothing")
                        .isEqualTo(was.log().number());
            }
            List<HistoryEntry> since = host.history().stream()
                    .filter(entry -> entry.number() > was.log().number())
                    .toList();
            since.forEach(entry -> assertThat(Language.KO.text(entry.summary())).isNotBlank());
            boolean merged =
                    since.stream().anyMatch(entry -> entry.summary().key().endsWith("merged"));
            for (int week = 1;
                    week
                            <= Math.min(
                                    was.competition().published(),
                                    host.open(0).competition().published());
                    week++) {
                if (since.stream().noneMatch(HistoryEntry::amends) && !merged) {
                    assertThat(settled(host.standings(week)))
                            .as("published week %d", week)
                            .isEqualTo(settled(before.get(week - 1)));
                }
            }
            theRecordFollowsTheStandings();
            theBookBalances();
            if (thenUndo && !since.isEmpty()) {
                host.undo();
                assertThat(host.book(WEEKS)).as("the book after an undo").isEqualTo(Billing.upTo(was.season(), WEEKS));
                assertThat(figures()).as("after an undo").isEqualTo(before);
                theRecordFollowsTheStandings();
            }
        }

        /** Its balance is checked against sums that the book itself doesn't make. */
        private void theBookBalances() {
            Statement book = host.book(WEEKS);
            long accounts =
                    book.accounts().values().stream().mapToLong(Statement::owed).sum();
            long earned = book.total(Entry.Kind.DUES, Entry.Kind.GAME_FEE, Entry.Kind.FINE, Entry.Kind.INCOME);
            assertThat(book.cash() + accounts)
                    .isEqualTo(earned - book.total(Entry.Kind.COST, Entry.Kind.AWARD, Entry.Kind.PRIZE));
            assertThat(book.total(Entry.Kind.PRIZE)).isLessThanOrEqualTo(501 + 99 + 333);
            assertThat(book.total(Entry.Kind.GAME_FEE))
                    .isGreaterThanOrEqualTo(7L
                            * host.standings(WEEKS).bowlers().stream()
                                    .mapToInt(StandingsJson.Bowler::games)
                                    .sum());
            for (StandingsJson.Team team : host.standings(WEEKS).teams()) {
                assertThat(team.pointsLost()).isNotNegative();
            }
        }

        /** So nobody counts twice in one of them, or is missing from it. */
        private void theRecordFollowsTheStandings() {
            for (StandingsJson.Bowler bowler : host.standings(WEEKS).bowlers()) {
                List<Long> record = host.alley()
                        .store()
                        .read(sql -> sql.list(
                                "SELECT total FROM kept_game g JOIN bowler b ON b.id = g.bowler WHERE name = ? AND competition = 1",
                                row -> row.getLong(1),
                                bowler.bowler()));
                assertThat(List.of(record.size(), (int)
                                record.stream().mapToLong(Long::longValue).sum()))
                        .as(bowler.bowler())
                        .containsExactly(bowler.games(), bowler.pins());
            }
            List<StandingsJson.Night> night =
                    requireNonNullElse(host.standings(1).night(), List.of());
            assertThat(night)
                    .allMatch(each -> each.games().size() <= 2)
                    .extracting(StandingsJson.Night::bowler)
                    .doesNotHaveDuplicates();
        }

        void exportGivesTheSameStandings() {
            Season season = host.open(0).season();
            if (IntStream.rangeClosed(1, WEEKS)
                    .allMatch(week -> season.faults(week).isEmpty())) {
                Opened copy = host.copy("Copy");
                assertThat(IntStream.rangeClosed(1, WEEKS).mapToObj(week -> Secretary.standings(copy, week)))
                        .usingRecursiveComparison()
                        .ignoringCollectionOrder()
                        .isEqualTo(figures());
            }
        }

        void theRecordIsWhatTheLogsGive() {
            Supplier<List<String>> table = () -> host.alley()
                    .store()
                    .read(
                            sql -> sql.texts(
                                    "SELECT json_array(id, bowler, date, balls, total, match, line, competition, week, cell, lapsed) FROM game ORDER BY id"));
            List<String> kept = table.get();
            Opened opened = host.open(0);
            host.alley()
                    .store()
                    .change(sql -> opened.competition()
                            .weeks()
                            .keySet()
                            .forEach(week -> host.alley()
                                    .competitions()
                                    .follower()
                                    .follow(sql, opened.id(), opened.competition(), week)));
            assertThat(table.get()).isEqualTo(kept);
        }

        @Override
        public void close() {
            host.close();
            Scratch.delete(data);
        }
    }
}
