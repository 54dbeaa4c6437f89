package alley.app.competitions.log;

import alley.app.games.Bowlers;
import alley.app.games.StoredGame;
import alley.app.games.StoredGameUpdater;
import alley.app.store.Sql;
import alley.bowling.Rules;
import alley.competition.cards.Card;
import alley.competition.cards.CardLine;
import alley.competition.cards.CardRow;
import alley.competition.cards.Cell;
import alley.competition.cards.Scorecard;
import alley.competition.core.Competition;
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
public record BowlerRecordUpdater(ResultsLoader resultsLoader, StoredGameUpdater rows) {
    /** The weeks whose games may differ between two states. */
    public static SortedSet<Integer> changedSessions(Competition before, Competition after) {
        SortedSet<Integer> sessions = new TreeSet<>(before.cardsBySession().keySet());
        sessions.addAll(after.cardsBySession().keySet());
        sessions.removeIf(session -> before.cardsOf(session).equals(after.cardsOf(session))
                && before.format(session).equals(after.format(session))
                && before.cardRules(session).equals(after.cardRules(session))
                && (session <= before.published()) == (session <= after.published()));
        return sessions;
    }

    public void follow(Sql sql, long id, Competition competition, int session) {
        follow(sql, id, competition, session, 0);
    }

    /** The same for one game of the night, or with 0 for all. */
    void follow(Sql sql, long id, Competition competition, int session, int only) {
        List<Scorecard> cards =
                resultsLoader.with(sql, competition, each -> each == session).besideLanes(session);
        link(sql, id, session, cards);
        Map<BowlerId, String> names = new HashMap<>();
        Function<BowlerId, String> name = bowler -> names.computeIfAbsent(
                bowler, same -> Bowlers.find(sql, bowler.value()).orElseThrow().name());
        List<StoredGameUpdater.CellClaim> claims = new ArrayList<>();
        for (Scorecard card : cards) {

            for (CardRow row : competition.cardRules(session).isOnRecord() ? card.rows() : List.<CardRow>of()) {
                for (int game = 1; game <= card.games(); game++) {
                    if (only == 0 || only == game) {
                        claim(
                                        card.card(),
                                        row,
                                        game,
                                        competition.format(session).ruleSet(),
                                        name)
                                .ifPresent(claims::add);
                    }
                }
            }
        }
        rows.follow(sql, id, session, only == 0 ? "" : "/" + only, claims);
    }

    /** The weeks of a competition that have games in the bowlers' records. */
    public static List<Integer> sessionsInRecords(Sql sql, long id) {
        return sql.list("SELECT DISTINCT week FROM game WHERE competition = ?", row -> row.getInt(1), id);
    }

    /** Takes a week's typed scores out of the bowlers' records. Its games on the lanes become the bowlers' own. */
    public void takeOut(Sql sql, long id, int session) {
        link(sql, id, session, List.of());
        rows.follow(sql, id, session, "", List.of());
    }

    /** Only says which series are the week's. */
    void link(Sql sql, long id, Competition competition, int session) {
        link(
                sql,
                id,
                session,
                resultsLoader.with(sql, competition, each -> each == session).besideLanes(session));
    }

    private static void link(Sql sql, long id, int session, List<Scorecard> cards) {
        sql.run("DELETE FROM competition_series WHERE competition = ? AND week = ?", id, session);
        for (Scorecard card : cards) {
            card.card()
                    .series()
                    .ifPresent(series -> sql.run(
                            "INSERT INTO competition_series VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET waiting = waiting OR ?4",
                            series,
                            id,
                            session,
                            card.isWaiting()));
        }
    }

    /** The record has the lanes' game where that is what counts, and otherwise the total that does. */
    private static Optional<StoredGameUpdater.CellClaim> claim(
            Card card, CardRow row, int game, Rules ruleSet, Function<BowlerId, String> name) {
        Cell cell = row.cells().get(game - 1);
        String key = cellKey(card, row.line(), game);
        StoredGameUpdater.LaneLine line = cell.lanes().isPresent()
                ? new StoredGameUpdater.LaneLine(card.series().orElseThrow(), game, cell.player())
                : null;
        if (line != null && cell.counted().equals(cell.lanes())) {
            return Optional.of(new StoredGameUpdater.CellClaim(key, line, null, true));
        }
        if (cell.counted().isBowled() && row.bowler().isSomebody()) {
            StoredGame total = StoredGame.of(
                    name.apply(row.bowler()),
                    new StoredGame.Occasion(card.date(), StoredGameUpdater.IN_COMPETITION, game),
                    ruleSet,
                    null,
                    cell.counted().pins());
            return Optional.of(new StoredGameUpdater.CellClaim(key, line, total, true));
        }
        // Where a published week has nothing yet, a game that finishes later is the bowler's own until it is accepted.
        boolean unclaimed = line == null || (cell.counted().isPending() && card.names(row.bowler()));
        return unclaimed ? Optional.empty() : Optional.of(new StoredGameUpdater.CellClaim(key, line, null, false));
    }

    public static String cellKey(Card card, CardLine line, int game) {
        return card.id() + "/" + line.id() + "/" + game;
    }
}
