package alley.app.leagues;

import static java.util.stream.Collectors.toMap;

import alley.app.games.LineUps;
import alley.app.lanes.Lanes;
import alley.app.text.Problem;
import alley.bowling.Player;
import alley.bowling.Rules;
import alley.bowling.league.Card;
import alley.bowling.league.Line;
import alley.bowling.league.Member;
import alley.bowling.league.Schedule;
import alley.bowling.league.Score;
import alley.bowling.league.Setting;
import alley.bowling.league.Settings;
import alley.bowling.league.Standings;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A week's scores: started on the lanes, or typed. */
public record Nights(Leagues leagues, Lanes lanes) {
    /** One row of the grid, as typed. */
    public record Typed(String bowler, List<String> games) {}

    /** Changes when a card's scores do, so that a page which is out of date can't overwrite them. */
    public static String stamp(Card card) {
        return Integer.toHexString(card.lines().toString().hashCode());
    }

    /** Stores a card from the grid. A game stays pending until it has a score for each place. */
    public void type(
            long id,
            int week,
            String key,
            String stamp,
            @Nullable LocalDate date,
            List<Typed> rows,
            boolean addBowlers) {
        leagues.change(id, (tables, league) -> {
            List<Card> cards = league.week(week);
            Card old = cards.stream()
                    .filter(card -> card.key().equals(key) && stamp(card).equals(stamp))
                    .findFirst()
                    .orElseThrow(() -> new Problem("league.stale"));
            Spellings spellings = new Spellings(tables.sql(), league.season());
            List<Typed> filled = rows.stream()
                    .filter(row -> !(row.bowler() + String.join("", row.games())).isBlank())
                    .map(row -> new Typed(spellings.bowler(row.bowler()), row.games()))
                    .toList();
            List<String> strangers = filled.stream()
                    .map(Typed::bowler)
                    .filter(name ->
                            !name.isEmpty() && league.season().member(name).isEmpty())
                    .distinct()
                    .toList();
            if (!strangers.isEmpty() && !addBowlers) {
                throw new Problem("league.not-on-roster", String.join(", ", strangers));
            }
            tables.saveRoster(Stream.concat(
                            league.season().roster().stream(),
                            strangers.stream().map(Member::outsider))
                    .toList());
            Card card = old.with(lines(filled, league.settings())).on(date);
            tables.saveWeek(
                    league,
                    week,
                    cards.stream().map(each -> each.equals(old) ? card : each).toList());
        });
    }

    private static List<Line> lines(List<Typed> rows, Settings settings) {
        int places = settings.isClub() ? 1 : Math.min(settings.whole(Setting.TEAM_SIZE), rows.size());
        return rows.stream()
                .map(row -> new Line(
                        row.bowler(),
                        IntStream.range(0, row.games().size())
                                .mapToObj(game -> {
                                    List<String> column = rows.stream()
                                            .map(each -> each.games().get(game))
                                            .filter(cell -> !cell.isBlank())
                                            .toList();
                                    boolean whole = column.size() == rows.size()
                                            || column.stream()
                                                            .filter(cell -> ScoreCells.read(cell)
                                                                    .isInLineUp())
                                                            .count()
                                                    >= places;
                                    return row.games().get(game).isBlank() && !whole
                                            ? Score.PENDING
                                            : ScoreCells.read(row.games().get(game));
                                })
                                .toList()))
                .toList();
    }

    /** Starts a match on each pair, or each lane of a club, that has no scores and isn't live yet. */
    public void start(long id, int week, LocalDate today) {
        leagues.change(id, (tables, league) -> {
            Map<String, Card> cards = league.week(week).stream().collect(toMap(Card::key, card -> card));
            Standings before = Standings.of(league.season(), week - 1);
            int started = 0;
            for (Schedule.Pairing pairing : Schedule.Pairing.of(league.week(week))) {
                List<Card> pair = Stream.of(
                                pairing.team().isEmpty() ? String.valueOf(pairing.lane()) : pairing.team(),
                                pairing.opponent())
                        .flatMap(key -> Stream.ofNullable(cards.get(key)))
                        .toList();
                // A team that has pre-bowled stays off the lanes.
                List<Card> bowling = pair.stream()
                        .filter(card -> !card.hasScores()
                                && card.isPending(0)
                                && league.series(card).isEmpty())
                        .map(card -> card.with(league.lineUp(card)).on(today))
                        .toList();
                List<Player> players = bowling.stream()
                        .flatMap(card -> players(card, league.settings(), before))
                        .toList();
                pair.stream()
                        .filter(card -> players.isEmpty()
                                || bowling.stream().noneMatch(each -> each.key().equals(card.key())))
                        .forEach(card -> tables.save(league, card));
                if (!players.isEmpty()) {
                    String series = lanes.start(
                                    tables.sql(),
                                    Rules.TENPIN,
                                    players,
                                    pairing.lane() == 0 ? "" : String.valueOf(pairing.lane()),
                                    null)
                            .stored()
                            .seriesId();
                    bowling.forEach(card -> tables.sql()
                            .run("UPDATE league_card SET series = ? WHERE id = ?", series, tables.save(league, card)));
                    started++;
                }
            }
            if (started == 0) {
                throw new Problem("league.nothing-to-start");
            }
        });
    }

    private static Stream<Player> players(Card card, Settings settings, Standings before) {
        long blind =
                card.lines().stream().filter(line -> line.score(0).isBlind()).count();
        return card.lines().stream()
                .filter(line -> !line.bowler().isEmpty() && line.score(0).equals(Score.PENDING))
                .limit(settings.isClub() ? Integer.MAX_VALUE : settings.whole(Setting.TEAM_SIZE) - blind)
                .map(line -> LineUps.player(
                        List.of(line.bowler()),
                        card.team(),
                        Math.min(
                                Player.MOST_HANDICAP,
                                before.starter(line.bowler(), List.of()).handicap())));
    }
}
