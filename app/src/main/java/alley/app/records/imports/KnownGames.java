package alley.app.records.imports;

import alley.app.games.Bowlers;
import alley.app.games.StoredGame;
import alley.app.games.StoredGames;
import alley.app.store.Sql;
import alley.app.text.Names;
import alley.bowling.Ball;
import alley.bowling.Rules;
import alley.scoresheet.codec.BallCodes;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An index of every version of the stored games that an import may duplicate. Each stored game matches at most one game
 * per file, so two real games with the same score on the same day are both kept.
 */
final class KnownGames {
    // A game that was added by hand and then deleted doesn't stop a file's game from being imported.
    private static final String VERSIONS = "SELECT " + StoredGames.COLUMNS + """
            , coalesce(earlier_form_of, id) AS own, (SELECT id FROM counted_game c WHERE c.uid = g.uid) AS counted,
              deleted AND (file > 0 OR match IS NOT NULL OR earlier_form_of IS NOT NULL OR id IN (SELECT game FROM held_game)) AS struck,
              (SELECT concat_ws(',', nullif(o.file, 0), (SELECT group_concat(file) FROM held_game WHERE game = o.id),
                                (SELECT group_concat(nullif(file, 0)) FROM game WHERE fuller = o.id))
               FROM game o WHERE o.id = coalesce(g.earlier_form_of, g.id)) AS files
            FROM game g WHERE bowler IS ?1 AND (import IS NULL OR import IN (SELECT id FROM import WHERE done)) AND\s""";

    private final Sql sql;
    private final Map<String, BowlerIdentity> people = new HashMap<>();
    private final Map<GameLookupKey, MatchCandidates> candidatesByKey = new HashMap<>();
    private final Map<GameLookupKey, List<GameProgress>> progressByDay = new HashMap<>();
    private final Set<GameLookupKey> daysWithUnfinished = new HashSet<>();
    private final Map<String, KnownGame> byUid = new HashMap<>();

    /** A game, across all its versions. The uid is empty if an earlier file of this import adds the game. */
    static final class KnownGame {
        final String uid;
        /** The ID of the row that counts in statistics, or 0 if no row counts. */
        final long id;
        /** The number of the latest file of this import that matched the game, from 1, or 0 if no file did. */
        int claimedBy;
        /** Whether a fuller record in this import replaces the game. */
        boolean isReplaced;

        KnownGame(String uid, long id) {
            this.uid = uid;
            this.id = id;
        }
    }

    /**
     * The current version or an earlier version of a game.
     *
     * @param row the ID of the row that a file with this version holds, or 0 if the game is not stored yet
     * @param files the IDs of the earlier files that hold the row, separated by commas
     */
    record GameVersion(KnownGame game, StoredGame.Occasion occasion, long row, boolean isCurrent, String files) {}

    /** A stored bowler, identified by ID, or a new bowler, identified by name and with an ID of 0. */
    record BowlerIdentity(long id, String name) {}

    /** A lookup key. With null {@code balls}, the key stands for all games that have balls. */
    private record GameLookupKey(
            BowlerIdentity person,
            @Nullable LocalDate date,
            Rules rules,
            int total,
            @Nullable String balls) {}

    private record GameProgress(GameVersion version, String counts, boolean isFinished) {}

    private static final class MatchCandidates {
        final List<GameVersion> versions = new ArrayList<>(1);
        int file;
        int firstFree;
    }

    /** Loads only the games of the files' bowlers and dates, so that a small import is fast in a large database. */
    KnownGames(Sql sql, List<StoredGame> read, Predicate<String> isSpokenFor) {
        this.sql = sql;
        Set<GameLookupKey> days = new HashSet<>();
        Map<Long, TreeSet<LocalDate>> dates = new HashMap<>();
        for (StoredGame game : read) {
            Collections.addAll(days, day(game), day(nameless(game)), day(undated(game)), day(nameless(undated(game))));
            if (!game.complete()) {
                daysWithUnfinished.add(day(game));
            }
            for (long bowler : List.of(0L, game.isShared() ? 0 : bowlerOf(game).id())) {
                TreeSet<LocalDate> own = dates.computeIfAbsent(bowler, id -> new TreeSet<>());
                if (game.date() != null) {
                    own.add(game.date());
                }
            }
        }
        Sql.RowMapper<StoredGame> reader = StoredGames.reader(sql);
        Sql.RowVisitor visit = row -> {
            StoredGame game = reader.read(row);
            long counted = row.getLong("counted");
            String uid = game.edition().uid();
            if ((counted > 0 || row.getBoolean("struck")) && days.contains(day(game)) && !isSpokenFor.test(uid)) {
                KnownGame known = byUid.computeIfAbsent(uid, same -> new KnownGame(uid, counted));
                String files = row.getString("files").intern();
                boolean isCurrent = game.id() == counted;
                addVersion(game, new GameVersion(known, game.occasion(), row.getLong("own"), isCurrent, files));
            }
        };
        dates.forEach((id, all) -> {
            Long bowler = id == 0 ? null : id;
            sql.each(VERSIONS + "date IS NULL ORDER BY deleted, id", visit, bowler);
            if (!all.isEmpty()) {
                String from = all.first().toString();
                String to = all.last().toString();
                sql.each(VERSIONS + "date BETWEEN ?2 AND ?3 ORDER BY deleted, id", visit, bowler, from, to);
            }
        });
    }

    static StoredGame nameless(StoredGame game) {
        return game.renamed(name -> "");
    }

    static StoredGame undated(StoredGame game) {
        return game.on(
                new StoredGame.Occasion(null, game.details(), game.occasion().number()));
    }

    /** Returns a key that is equal for every spelling of the bowler's name. */
    BowlerIdentity bowlerOf(StoredGame game) {
        return people.computeIfAbsent(game.name(), name -> {
            Optional<BowlerIdentity> stored =
                    Bowlers.find(sql, name).map(bowler -> new BowlerIdentity(bowler.id(), ""));
            return stored.orElse(new BowlerIdentity(0, Names.person(name)));
        });
    }

    private GameLookupKey key(StoredGame game, @Nullable String balls) {
        return new GameLookupKey(bowlerOf(game), game.date(), game.rules(), game.total(), balls);
    }

    private GameLookupKey day(StoredGame game) {
        return new GameLookupKey(bowlerOf(game), game.date(), game.rules(), 0, null);
    }

    /** Encodes the balls without leaves and splits, because one source may record them and another may not. */
    static String pinCounts(StoredGame game) {
        String codes = game.balls();
        if (codes.indexOf('L') < 0 && codes.indexOf('S') < 0 && codes.indexOf('N') < 0) {
            return codes;
        }
        StringJoiner counts = new StringJoiner(" ");
        for (Ball ball : game.game().orElseThrow().balls()) {
            Ball count = Ball.of(ball.pins());
            counts.add(BallCodes.write(ball.isFoul() ? count.fouled() : count));
        }
        return counts.toString();
    }

    void addVersion(StoredGame game, GameVersion version) {
        String counts = pinCounts(game);
        index(key(game, counts), version);
        if (game.hasBalls()) {
            index(key(game, null), version);
            if (version.isCurrent() && (!game.complete() || daysWithUnfinished.contains(day(game)))) {
                List<GameProgress> ofDay = progressByDay.computeIfAbsent(day(game), day -> new ArrayList<>());
                ofDay.add(new GameProgress(version, counts + " ", game.complete()));
            }
        }
    }

    private void index(GameLookupKey key, GameVersion version) {
        MatchCandidates candidates = candidatesByKey.computeIfAbsent(key, same -> new MatchCandidates());
        candidates.versions.add(version);
    }

    /** Sorts the candidates for bare totals, so that those from the most similar earlier file are matched first. */
    void preferOriginalOf(List<StoredGame> games, ImportedFileQueries earlier) {
        Map<MatchCandidates, Integer> wanted = new HashMap<>();
        for (StoredGame game : games) {
            MatchCandidates candidates = game.isBare() ? candidatesByKey.get(key(game, "")) : null;
            if (candidates != null) {
                wanted.merge(candidates, 1, Integer::sum);
            }
        }
        Map<Long, Long> found = new TreeMap<>();
        wanted.forEach((candidates, times) -> NewerCopyDetector.byFile(candidates.versions)
                .forEach((file, count) -> found.merge(file, Math.min(times, count), Long::sum)));
        // Each game found adds 1, and each game missing subtracts 1: 8 found of 10 gives 2 * 8 - 10 = 6.
        found.replaceAll((file, count) -> 2 * count - earlier.size(file));
        found.entrySet().stream().max(Map.Entry.comparingByValue()).ifPresent(best -> {
            for (MatchCandidates candidates : wanted.keySet()) {
                candidates.versions.sort(Comparator.comparing(
                        version -> !ImportedFileQueries.ids(version.files()).contains(best.getKey())));
            }
        });
    }

    /** Whether any file of this import matched the game with the given uid. */
    boolean isClaimed(String uid) {
        KnownGame known = byUid.get(uid);
        return known != null && known.claimedBy > 0;
    }

    /**
     * Finds a known game with the same bowler, date and total, and marks it as matched by the file.
     *
     * @param balls the pin counts to match, empty to match a game without balls, or null to match any balls
     */
    Optional<GameVersion> claim(StoredGame game, @Nullable String balls, int file) {
        return claim(game, balls, file, version -> true);
    }

    /** Claims a known game whose current version has the same bowler, date, total and pin counts. */
    Optional<GameVersion> claimCurrent(StoredGame game, int file) {
        return claim(game, pinCounts(game), file, GameVersion::isCurrent);
    }

    private Optional<GameVersion> claim(
            StoredGame game, @Nullable String balls, int file, Predicate<GameVersion> wanted) {
        MatchCandidates candidates = candidatesByKey.isEmpty() ? null : candidatesByKey.get(key(game, balls));
        if (candidates == null) {
            return Optional.empty();
        }
        candidates.firstFree = candidates.file == file ? candidates.firstFree : 0;
        candidates.file = file;
        for (int at = candidates.firstFree; at < candidates.versions.size(); at++) {
            GameVersion version = candidates.versions.get(at);
            if (!isFree(version, file)) {
                candidates.firstFree += at == candidates.firstFree ? 1 : 0;
            } else if (wanted.test(version) && mayBeSameGame(version.occasion(), game.occasion())) {
                version.game().claimedBy = file;
                return Optional.of(version);
            }
        }
        return Optional.empty();
    }

    /** Claims a known game that is the same game recorded at an earlier ball, or else at a later ball. */
    Optional<GameVersion> claimStage(StoredGame game, boolean earlier, int file) {
        boolean cannotMatch = progressByDay.isEmpty() || !game.hasBalls() || (!earlier && game.complete());
        List<GameProgress> ofDay = cannotMatch ? List.of() : progressByDay.getOrDefault(day(game), List.of());
        String counts = ofDay.isEmpty() ? "" : pinCounts(game) + " ";
        for (GameProgress progress : ofDay) {
            boolean fits = earlier
                    ? !progress.isFinished() && counts.startsWith(progress.counts())
                    : progress.counts().startsWith(counts);
            if (fits
                    && isFree(progress.version(), file)
                    && mayBeSameGame(progress.version().occasion(), game.occasion())) {
                progress.version().game().claimedBy = file;
                return Optional.of(progress.version());
            }
        }
        return Optional.empty();
    }

    private static boolean isFree(GameVersion version, int file) {
        return version.game().claimedBy != file && !version.game().isReplaced;
    }

    private static boolean mayBeSameGame(StoredGame.Occasion one, StoredGame.Occasion other) {
        boolean numbersAgree = one.number() == other.number() || one.number() == 0 || other.number() == 0;
        boolean lacksCentre = one.centre().isEmpty() || other.centre().isEmpty();
        return numbersAgree && (lacksCentre || one.centre().equalsIgnoreCase(other.centre()));
    }
}
