package alley.app.competitions.log;

import alley.app.store.Sql;
import alley.app.store.Store;
import alley.app.text.Problem;
import alley.competition.Competition;
import alley.competition.log.Log;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Brings a change into the bowlers' records without making a ball wait. A large one is noted in its own transaction, and then
 * followed in short ones, by whichever process finds it there.
 */
public record Backlog(Store store, CompetitionLog logs, WeekFollower follower) {
    private static final int GAMES_AT_ONCE = 1_500;

    private record Part(long competition, int week, int game) {}

    /** Follows a small change at once, and notes a large one for {@link #clear}. */
    public void add(Sql sql, long id, Competition before, Competition after, Set<Integer> weeks) {
        boolean isSmall =
                weeks.stream().mapToInt(week -> games(before, after, week)).sum() <= GAMES_AT_ONCE;
        for (int week : weeks) {
            if (isSmall) {
                follower.follow(sql, id, after, week);
                continue;
            }
            if (!seriesOf(before, week).equals(seriesOf(after, week))) {
                follower.link(sql, id, after, week);
            }
            int parts = games(before, after, week) <= GAMES_AT_ONCE
                    ? 0
                    : Math.max(
                            before.cardRules(week).games(),
                            after.cardRules(week).games());
            for (int game = Math.min(1, parts); game <= parts; game++) {
                note(sql, new Part(id, week, game));
            }
        }
    }

    private static void note(Sql sql, Part part) {
        sql.run(
                "INSERT OR IGNORE INTO competition_backlog VALUES (?, ?, ?)",
                part.competition(),
                part.week(),
                part.game());
    }

    /** Takes a competition's games out of the records, a week at a time. Unless it is then deleted, they are put back. */
    public void takeOut(long id) {
        for (int week : store.read(sql -> WeekFollower.weeksInRecords(sql, id))) {
            store.change(sql -> {
                follower.takeOut(sql, id, week);
                note(sql, new Part(id, week, 0));
            });
            store.letOthersWrite();
        }
    }

    private static int games(Competition before, Competition after, int week) {
        return Math.max(games(before, week), games(after, week));
    }

    private static int games(Competition competition, int week) {
        int lines = competition.week(week).stream()
                .mapToInt(card -> card.lines().size())
                .sum();
        return lines == 0 ? 0 : lines * competition.cardRules(week).games();
    }

    private static List<String> seriesOf(Competition competition, int week) {
        return competition.week(week).stream()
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
        for (Optional<Part> next = next(); next.isPresent(); next = next()) {
            Part part = next.get();
            store.change(sql -> {
                if (sql.run(
                                "DELETE FROM competition_backlog WHERE (competition, week, game) = (?, ?, ?)",
                                part.competition(),
                                part.week(),
                                part.game())
                        > 0) {
                    follower.follow(
                            sql,
                            part.competition(),
                            logs.find(sql, part.competition()).competition(),
                            part.week(),
                            part.game());
                }
            });
            store.letOthersWrite();
        }
    }

    /** It reads the part's logs too, so that they are in the caches before the database is locked. A damaged competition's parts wait. */
    private Optional<Part> next() {
        return store.read(sql -> {
            for (Part part : sql.list(
                    "SELECT competition, min(week), game FROM competition_backlog GROUP BY competition",
                    row -> new Part(row.getLong(1), row.getInt(2), row.getInt(3)))) {
                Optional<Log> log = logs.readable(sql, part.competition());
                if (log.isPresent()) {
                    follower.seasons().with(sql, log.get().competition(), week -> week == part.week());
                    return Optional.of(part);
                }
            }
            return Optional.empty();
        });
    }
}
