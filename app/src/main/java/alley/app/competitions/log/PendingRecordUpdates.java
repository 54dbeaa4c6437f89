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
 * Brings a change into the bowlers' records without making a ball wait. A large one is noted in its own transaction, and then
 * followed in short ones, by whichever process finds it there.
 */
public record PendingRecordUpdates(Store store, CompetitionLog logs, BowlerRecordUpdater recordUpdater) {
    private static final int GAMES_AT_ONCE = 1_500;

    private record PendingUpdate(long competition, int session, int game) {}

    /** Follows a small change at once, and notes a large one for {@link #clear}. */
    public void add(Sql sql, long id, Competition before, Competition after, Set<Integer> sessions) {
        boolean isSmall = sessions.stream()
                        .mapToInt(session -> games(before, after, session))
                        .sum()
                <= GAMES_AT_ONCE;
        for (int session : sessions) {
            if (isSmall) {
                recordUpdater.follow(sql, id, after, session);
                continue;
            }
            if (!seriesOf(before, session).equals(seriesOf(after, session))) {
                recordUpdater.link(sql, id, after, session);
            }
            int parts = games(before, after, session) <= GAMES_AT_ONCE
                    ? 0
                    : Math.max(
                            before.cardRules(session).games(),
                            after.cardRules(session).games());
            for (int game = Math.min(1, parts); game <= parts; game++) {
                note(sql, new PendingUpdate(id, session, game));
            }
        }
    }

    private static void note(Sql sql, PendingUpdate part) {
        sql.run(
                "INSERT OR IGNORE INTO competition_backlog VALUES (?, ?, ?)",
                part.competition(),
                part.session(),
                part.game());
    }

    /** Takes a competition's games out of the records, a week at a time. Unless it is then deleted, they are put back. */
    public void takeOut(long id) {
        for (int session : store.read(sql -> BowlerRecordUpdater.sessionsInRecords(sql, id))) {
            store.change(sql -> {
                recordUpdater.takeOut(sql, id, session);
                note(sql, new PendingUpdate(id, session, 0));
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

    /** Follows all that has been noted. A locked, full or read-only database leaves it for later, since the change itself is stored. */
    public void clear() {
        try {
            if (store.read(sql -> sql.number("SELECT count(*) FROM competition_backlog")) > 0) {
                // Two at once would make a ball wait for both.
                store.unlessUnderWay("backlog", this::followAll);
            }
        } catch (Problem problem) {
            if (!problem.code().isStorageFailure()) {
                throw problem;
            }
        }
    }

    private void followAll() {
        for (Optional<PendingUpdate> next = next(); next.isPresent(); next = next()) {
            PendingUpdate part = next.get();
            store.change(sql -> {
                if (sql.run(
                                "DELETE FROM competition_backlog WHERE (competition, week, game) = (?, ?, ?)",
                                part.competition(),
                                part.session(),
                                part.game())
                        > 0) {
                    recordUpdater.follow(
                            sql,
                            part.competition(),
                            logs.find(sql, part.competition()).competition(),
                            part.session(),
                            part.game());
                }
            });
            store.letOthersWrite();
        }
    }

    /** It reads the part's logs too, so that they are in the caches before the database is locked. A damaged competition's parts wait. */
    private Optional<PendingUpdate> next() {
        return store.read(sql -> {
            for (PendingUpdate part : sql.list(
                    "SELECT competition, min(week), game FROM competition_backlog GROUP BY competition",
                    row -> new PendingUpdate(row.getLong(1), row.getInt(2), row.getInt(3)))) {
                Optional<ChangeLog> log = logs.readable(sql, part.competition());
                if (log.isPresent()) {
                    recordUpdater
                            .resultsLoader()
                            .with(sql, log.get().competition(), session -> session == part.session());
                    return Optional.of(part);
                }
            }
            return Optional.empty();
        });
    }
}
