package alley.app.competitions.log;

import alley.app.games.Bowlers;
import alley.app.games.GameRows;
import alley.app.games.StoredGame;
import alley.app.store.Sql;
import alley.bowling.Rules;
import alley.competition.Competition;
import alley.competition.cards.Card;
import alley.competition.cards.Cell;
import alley.competition.cards.Line;
import alley.competition.cards.Row;
import alley.competition.cards.Scorecard;
import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;

/** Brings what is derived from a week up to date, in the transaction that changed it: its links, and its bowlers' records. */
public record WeekFollower(Seasons seasons, GameRows rows) {
    /** The weeks whose games may differ between two states. */
    public static SortedSet<Integer> changedWeeks(Competition before, Competition after) {
        SortedSet<Integer> weeks = new TreeSet<>(before.weeks().keySet());
        weeks.addAll(after.weeks().keySet());
        weeks.removeIf(week -> before.week(week).equals(after.week(week))
                && before.format(week).equals(after.format(week))
                && before.cardRules(week).equals(after.cardRules(week))
                && (week <= before.published()) == (week <= after.published()));
        return weeks;
    }

    public void follow(Sql sql, long id, Competition competition, int week) {
        follow(sql, id, competition, week, 0);
    }

    /** The same for one game of the night, or with 0 for all. */
    void follow(Sql sql, long id, Competition competition, int week, int only) {
        List<Scorecard> cards =
                seasons.with(sql, competition, each -> each == week).besideLanes(week);
        link(sql, id, week, cards);
        Map<BowlerId, String> names = new HashMap<>();
        Function<BowlerId, String> name = bowler -> names.computeIfAbsent(
                bowler, same -> Bowlers.find(sql, bowler.value()).orElseThrow().name());
        List<GameRows.Claim> claims = new ArrayList<>();
        for (Scorecard card : cards) {

            for (Row row : competition.cardRules(week).isOnRecord() ? card.rows() : List.<Row>of()) {
                for (int game = 1; game <= card.games(); game++) {
                    if (only == 0 || only == game) {
                        claim(card.card(), row, game, competition.format(week).ruleSet(), name)
                                .ifPresent(claims::add);
                    }
                }
            }
        }
        rows.follow(sql, id, week, only == 0 ? "" : "/" + only, claims);
    }

    /** The weeks of a competition that have games in the bowlers' records. */
    public static List<Integer> weeksInRecords(Sql sql, long id) {
        return sql.list("SELECT DISTINCT week FROM game WHERE competition = ?", row -> row.getInt(1), id);
    }

    /** Takes a week's typed scores out of the bowlers' records. Its games on the lanes become the bowlers' own. */
    public void takeOut(Sql sql, long id, int week) {
        link(sql, id, week, List.of());
        rows.follow(sql, id, week, "", List.of());
    }

    /** Only says which series are the week's. */
    void link(Sql sql, long id, Competition competition, int week) {
        link(sql, id, week, seasons.with(sql, competition, each -> each == week).besideLanes(week));
    }

    private static void link(Sql sql, long id, int week, List<Scorecard> cards) {
        sql.run("DELETE FROM competition_series WHERE competition = ? AND week = ?", id, week);
        for (Scorecard card : cards) {
            card.card()
                    .series()
                    .ifPresent(series -> sql.run(
                            "INSERT INTO competition_series VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET waiting = waiting OR ?4",
                            series,
                            id,
                            week,
                            card.isWaiting()));
        }
    }

    /** The record has the lanes' game where that is what counts, and otherwise the total that does. */
    private static Optional<GameRows.Claim> claim(
            Card card, Row row, int game, Rules ruleSet, Function<BowlerId, String> name) {
        Cell cell = row.cells().get(game - 1);
        String key = cellKey(card, row.line(), game);
        GameRows.LaneLine line = cell.lanes().isPresent()
                ? new GameRows.LaneLine(card.series().orElseThrow(), game, cell.player())
                : null;
        if (line != null && cell.counted().equals(cell.lanes())) {
            return Optional.of(new GameRows.Claim(key, line, null, true));
        }
        if (cell.counted().isBowled() && row.bowler().isSomebody()) {
            StoredGame total = StoredGame.of(
                    name.apply(row.bowler()),
                    new StoredGame.Occasion(card.date(), GameRows.IN_COMPETITION, game),
                    ruleSet,
                    null,
                    cell.counted().pins());
            return Optional.of(new GameRows.Claim(key, line, total, true));
        }
        // Where a published week has nothing yet, a game that finishes later is the bowler's own until it is accepted.
        boolean unclaimed = line == null || (cell.counted().isPending() && card.names(row.bowler()));
        return unclaimed ? Optional.empty() : Optional.of(new GameRows.Claim(key, line, null, false));
    }

    public static String cellKey(Card card, Line line, int game) {
        return card.id() + "/" + line.id() + "/" + game;
    }
}
