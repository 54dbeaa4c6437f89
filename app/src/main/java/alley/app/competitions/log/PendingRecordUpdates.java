package alley.app.competitions.log;

import alley.app.store.Sql;
import alley.app.store.Store;
import alley.app.text.Problem;
import alley.competition.core.Competition;
import alley.competition.log.ChangeLog;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Updates the bowlers' records after a change without holding up the lanes. A large change is only queued in its own
 * transaction. Whichever process finds the queue then works through it in short transactions.
 */
public record PendingRecordUpdates(Store store, CompetitionLog logs, BowlerRecordUpdater recordUpdater) {
    private static final int GAMES_AT_ONCE = 1_500;

    private record PendingUpdate(long competition, int session, int game) {}

    /** Applies a small change to the records at once, and queues a large change for {@link #clear}. */
    public void add(Sql sql, long id, Competition before, Competition after, Set<Integer> sessions) {
        int total = sessions.stream()
                .mapToInt(session -> games(before, after, session))
                .sum();
        for (int session : sessions) {
            if (total <= GAMES_AT_ONCE) {
                recordUpdater.follow(sql, id, after, session);
                continue;
            }
            if (!seriesOf(before, session).equals(seriesOf(after, session))) {
                recordUpdater.link(sql, id, after, session);
            }
            if (games(before, after, session) <= GAMES_AT_ONCE) {
                enqueue(sql, id, session, 0);
                continue;
            }
            int games = Math.max(
                    before.cardRules(session).games(), after.cardRules(session).games());
            for (int game = 1; game <= games; game++) {
                enqueue(sql, id, session, game);
            }
        }
    }

    /** Queues one game of a session, or all of its games if the game is 0. */
    private static void enqueue(Sql sql, long id, int session, int game) {
        sql.run("INSERT OR IGNORE INTO competition_backlog VALUES (?, ?, ?)", id, session, game);
    }

    /** Removes a competition's games from the records, and queues their return in case it is not deleted after all. */
    public void takeOut(long id) {
        for (int session : store.read(sql -> BowlerRecordUpdater.sessionsInRecords(sql, id))) {
            store.change(sql -> {
                recordUpdater.takeOut(sql, id, session);
                enqueue(sql, id, session, 0);
            });
            store.letOthersWrite();
        }
    }

    private static int games(Competition before, Competition after, int session) {
        return Math.max(games(before, session), games(after, session));
    }

    private static int games(Competition competition, int session) {
        int lines = competition.cardsOf(session).stream()
                .mapToInt(card -> card.lines().size())
                .sum();
        return lines == 0 ? 0 : lines * competition.cardRules(session).games();
    }

    private static List<String> seriesOf(Competition competition, int session) {
        return competition.cardsOf(session).stream()
                .flatMap(card -> card.series().stream())
                .toList();
    }

    /** Works through the queue. A locked, full or read-only database leaves the rest for later, which loses nothing. */
    public void clear() {
        try {
            if (store.read(sql -> sql.number("SELECT count(*) FROM competition_backlog")) > 0) {
                // Two workers at once would make a ball wait for both.
                store.unlessUnderWay("backlog", this::followAll);
            }
        } catch (Problem problem) {
            if (!problem.code().isStorageFailure()) {
                throw problem;
            }
        }
    }

    private void followAll() {
        for (Optional<PendingUpdate> next = store.read(this::next); next.isPresent(); next = store.read(this::next)) {
            PendingUpdate part = next.get();
            String delete = "DELETE FROM competition_backlog WHERE (competition, week, game) = (?, ?, ?)";
            store.change(sql -> {
                if (sql.run(delete, part.competition(), part.session(), part.game()) > 0) {
                    Competition competition = logs.find(sql, part.competition()).competition();
                    recordUpdater.follow(sql, part.competition(), competition, part.session(), part.game());
                }
            });
            store.letOthersWrite();
        }
    }

    /** Finds the next update, skipping damaged competitions, and warms the caches before the database is locked. */
    private Optional<PendingUpdate> next(Sql sql) {
        List<PendingUpdate> parts = sql.list(
                "SELECT competition, min(week), game FROM competition_backlog GROUP BY competition",
                row -> new PendingUpdate(row.getLong(1), row.getInt(2), row.getInt(3)));
        for (PendingUpdate part : parts) {
            Optional<ChangeLog> log = logs.readable(sql, part.competition());
            if (log.isPresent()) {
                recordUpdater.resultsLoader().with(sql, log.get().competition(), session -> session == part.session());
                return Optional.of(part);
            }
        }
        return Optional.empty();
    }
}
