package alley.app.records.imports;

import alley.app.games.StoredGame;
import alley.app.games.StoredGames;
import alley.app.store.Sql;
import alley.scoresheet.details.GameDetails;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds an {@link ImportPlan} by comparing files with the stored games and each other, so no game is stored twice. */
final class ImportPlanner {
    // An undated file needs this many games to be given dates, because fewer could match a long file by chance.
    private static final int MIN_GAMES_TO_ADD_DATES = 3;

    private final Sql sql;
    private final Sql.RowMapper<StoredGame> reader;
    private final ImportPlan plan;
    private final UidMatcher uidMatcher;
    private final KnownGames known;
    private final Set<String> changed = new HashSet<>();
    private ImportPlan.FilePlan file;
    private int fileNumber;
    // How many bare games (only a name and a total) the earlier files of this import add.
    private long bareAdded;

    /** A game that is new, unless it corrects a stored game or a later file has a fuller record of it. */
    private record NewGameCandidate(StoredGame game, KnownGames.KnownGame known, long covers) {}

    private enum MatchQuality {
        NONE,
        SAME,
        LACKS_DATE_OR_NAME
    }

    /** A game from a file, and the known game that it may duplicate. */
    private record MatchedRow(StoredGame game, KnownGames.@Nullable GameVersion version, MatchQuality how) {
        MatchedRow or(MatchQuality next, Function<StoredGame, Optional<KnownGames.GameVersion>> find) {
            Optional<KnownGames.GameVersion> found = version == null ? find.apply(game) : Optional.empty();
            return found.isPresent() ? new MatchedRow(game, found.get(), next) : this;
        }

        boolean isSure() {
            return how == MatchQuality.SAME && !game.isBare();
        }
    }

    private record ComparedFile(ImportPlan.FilePlan file, NewerCopyDetector copy, List<NewGameCandidate> fresh) {}

    private ImportPlanner(Sql sql, List<List<StoredGame>> files) {
        this.sql = sql;
        this.reader = StoredGames.reader(sql);
        this.plan = new ImportPlan(files);
        this.uidMatcher = new UidMatcher(sql, files, plan);
        this.known = new KnownGames(
                sql, uidMatcher.unmatched().stream().flatMap(List::stream).toList(), uidMatcher::hasMatched);
        this.file = new ImportPlan.FilePlan(0);
    }

    static ImportPlan plan(Sql sql, List<List<StoredGame>> files) {
        ImportPlanner planner = new ImportPlanner(sql, files);
        // A stored game is missing only if no file has it, so all files are compared first.
        List<ComparedFile> compared = new ArrayList<>();
        for (List<StoredGame> games : planner.uidMatcher.unmatched()) {
            compared.add(planner.compare(games));
        }
        Set<String> lacking = new LinkedHashSet<>();
        compared.forEach(each -> lacking.addAll(planner.correctOrAdd(each)));
        lacking.removeAll(planner.changed);
        for (String uid : lacking) {
            Optional<LatestRevision> latest = planner.latest(uid).filter(each -> !each.isSettled());
            latest.ifPresent(each -> planner.plan.lacking.add(each.game()));
        }
        return planner.plan;
    }

    private ComparedFile compare(List<StoredGame> games) {
        file = plan.files.get(fileNumber++);
        List<MatchedRow> rows = match(games);
        List<KnownGames.GameVersion> sure = versions(rows, MatchedRow::isSure);
        List<KnownGames.GameVersion> doubtful = versions(rows, row -> !row.isSure());
        NewerCopyDetector copy = new NewerCopyDetector(new ImportedFileQueries(sql), known, games, sure, doubtful);
        boolean addsNothing = copy.hasNoOriginal()
                && rows.stream().allMatch(row -> !row.game().isBare() || row.how() == MatchQuality.SAME);
        long again = doubtful.stream().filter(version -> version.row() == 0).count();
        boolean repeatsEarlierFile = again * 10 >= bareAdded * 9L;

        List<NewGameCandidate> fresh = new ArrayList<>();
        for (MatchedRow row : rows) {
            KnownGames.GameVersion version = row.version();
            if (version == null) {
                asNewGame(row.game()).ifPresent(fresh::add);
            } else if (row.isSure()
                    || (row.how() == MatchQuality.SAME
                            && (addsNothing || isTrueDuplicate(version, copy, repeatsEarlierFile)))) {
                keep(row.game(), version);
            } else if (row.how() == MatchQuality.LACKS_DATE_OR_NAME && copy.copies(version, MIN_GAMES_TO_ADD_DATES)) {
                revise(row.game(), version.game().uid, version.row());
            } else {
                version.game().claimedBy = 0;
                asNewGame(row.game()).ifPresent(fresh::add);
            }
        }
        if (fileNumber < plan.files.size()) {
            bareAdded += fresh.stream().filter(each -> each.game().isBare()).count();
            fresh.forEach(each -> known.addVersion(
                    each.game(),
                    new KnownGames.GameVersion(each.known(), each.game().occasion(), 0, true, "")));
        }
        return new ComparedFile(file, copy, fresh);
    }

    /** Matches games in passes, strictest first, so that a loose match can't claim another row's exact match. */
    private List<MatchedRow> match(List<StoredGame> games) {
        known.preferOriginalOf(games, new ImportedFileQueries(sql));
        List<MatchedRow> rows = new ArrayList<>();
        games.forEach(game -> rows.add(new MatchedRow(game, null, MatchQuality.NONE)));
        rows.replaceAll(row -> row.or(MatchQuality.SAME, game -> known.claimCurrent(game, fileNumber)));
        rows.replaceAll(
                row -> row.or(MatchQuality.SAME, game -> known.claim(game, KnownGames.pinCounts(game), fileNumber)));
        rows.replaceAll(row -> row.or(MatchQuality.LACKS_DATE_OR_NAME, this::matchToUndatedOrNameless));
        rows.replaceAll(row -> row.or(MatchQuality.SAME, this::matchToGameWithBalls));
        return rows;
    }

    private static List<KnownGames.GameVersion> versions(List<MatchedRow> rows, Predicate<MatchedRow> which) {
        return rows.stream()
                .filter(which)
                .flatMap(row -> Stream.ofNullable(row.version()))
                .toList();
    }

    /** Whether a bare total is a true duplicate. Totals recur by chance, so the rest of the file must match too. */
    private static boolean isTrueDuplicate(
            KnownGames.GameVersion version, NewerCopyDetector copy, boolean repeatsEarlierFile) {
        if (version.row() == 0) {
            return repeatsEarlierFile;
        }
        return version.files().isEmpty() || copy.copies(version, 1);
    }

    /** Matches a dated total to a known game that has balls, and the same bowler, date and total. */
    private Optional<KnownGames.GameVersion> matchToGameWithBalls(StoredGame game) {
        return game.hasBalls() || game.date() == null ? Optional.empty() : known.claim(game, null, fileNumber);
    }

    /** Matches a game that was imported earlier, when its file had no dates or no bowler's name. */
    private Optional<KnownGames.GameVersion> matchToUndatedOrNameless(StoredGame game) {
        StoredGame undated = KnownGames.undated(game);
        String counts = KnownGames.pinCounts(game);
        Optional<KnownGames.GameVersion> version =
                game.date() == null ? Optional.empty() : known.claim(undated, counts, fileNumber);
        if (version.isPresent() || game.name().isEmpty() || (game.date() == null && game.hasBalls())) {
            return version;
        }
        return known.claim(KnownGames.nameless(undated), counts, fileNumber);
    }

    /**
     * Keeps the stored game, and adds any details that only the file has. Adding details doesn't raise the revision, so
     * that the file can't override a correction.
     */
    private void keep(StoredGame game, KnownGames.GameVersion version) {
        GameDetails knownDetails = version.occasion().details();
        boolean hasMore = !knownDetails.orElse(game.details()).equals(knownDetails);
        boolean mayDiffer = version.row() > 0 && (hasMore || !version.isCurrent());
        LatestRevision latest = mayDiffer ? latest(version.game().uid).orElse(null) : null;
        if (!game.edition().uid().isEmpty() && version.row() > 0) {
            plan.aliases.add(new ImportPlan.UidAlias(game.edition(), version.game().uid, false));
        }
        if (latest != null && (version.game().id == 0 || !isSameScore(game, latest.game()))) {
            plan.outdated.add(game);
        } else if (latest != null && latest.isImported() && latest.mayBeOverwritten()) {
            StoredGame stored = latest.game();
            GameDetails both = stored.details().orElse(game.details());
            if (!both.equals(stored.details()) && changed.add(version.game().uid)) {
                StoredGame detailed = stored.on(stored.occasion().with(both));
                file.changes.add(new ImportPlan.GameChange(stored, detailed));
                return;
            }
        }
        markKnown(game, version.row());
    }

    private boolean isSameScore(StoredGame game, StoredGame stored) {
        return game.total() == stored.total()
                && Objects.equals(game.date(), stored.date())
                && known.bowlerOf(game).equals(known.bowlerOf(stored));
    }

    private void markKnown(StoredGame game, long row) {
        file.known.add(game);
        if (row > 0) {
            file.held.add(row);
        }
    }

    /** Replaces a stored game with the file's game, unless {@link LatestRevision#mayBeOverwritten} forbids the change. */
    private void revise(StoredGame game, String uid, long row) {
        LatestRevision latest = latest(uid).orElseThrow();
        if (!changed.add(uid)) {
            file.known.add(game);
        } else if (latest.mayBeOverwritten()) {
            file.changes.add(new ImportPlan.GameChange(latest.game(), latest.revisedTo(game)));
            if (!game.edition().uid().isEmpty()) {
                plan.aliases.add(new ImportPlan.UidAlias(game.edition(), uid, true));
            }
        } else {
            plan.outdated.add(game);
            markKnown(game, row > 0 ? row : latest.game().id());
        }
    }

    private Optional<LatestRevision> latest(String uid) {
        return LatestRevision.of(sql, reader, uid);
    }

    /**
     * Returns the game as new, unless a known game is a fuller record of it or is revised by it. A new game that adds
     * balls or a name to a stored game takes the stored game's place.
     */
    private Optional<NewGameCandidate> asNewGame(StoredGame game) {
        Optional<KnownGames.GameVersion> fuller = game.hasBalls() || game.date() == null
                ? known.claimStage(game, false, fileNumber)
                : known.claim(game, null, fileNumber);
        if (fuller.isPresent()) {
            keep(game, fuller.get());
            return Optional.empty();
        }
        Optional<KnownGames.GameVersion> begun = known.claimStage(game, true, fileNumber);
        KnownGames.GameVersion lesser = begun.orElse(null);
        if (lesser == null && game.hasBalls() && game.date() != null) {
            lesser = known.claim(game, "", fileNumber).orElse(null);
        }
        if (lesser == null && !game.isBare()) {
            lesser = known.claim(KnownGames.nameless(game), KnownGames.pinCounts(game), fileNumber)
                    .orElse(null);
        }
        if (lesser == null) {
            return Optional.of(new NewGameCandidate(game, new KnownGames.KnownGame("", 0), 0));
        }
        if (lesser.row() > 0 && (begun.isPresent() || lesser.game().id == 0)) {
            revise(game, lesser.game().uid, lesser.row());
            return Optional.empty();
        }
        lesser.game().isReplaced = true;
        StoredGame.Occasion own = game.occasion();
        StoredGame both = game.on(new StoredGame.Occasion(
                own.date(),
                own.details().orElse(lesser.occasion().details()),
                Math.max(own.number(), lesser.occasion().number())));
        return Optional.of(new NewGameCandidate(both, new KnownGames.KnownGame("", 0), lesser.game().id));
    }

    /** Plans to add each new game, or to correct a stored game with it. Returns the uids that the file has dropped. */
    private Set<String> correctOrAdd(ComparedFile compared) {
        file = compared.file();
        Set<String> missing = compared.copy().originalUids();
        missing.removeIf(uid -> known.isClaimed(uid) || uidMatcher.hasMatched(uid) || changed.contains(uid));
        ImportedFileQueries earlier = new ImportedFileQueries(sql);
        missing.removeIf(uid -> earlier.fullerOf(uid).filter(known::isClaimed).isPresent());
        List<StoredGame> rows = new ArrayList<>();
        for (NewGameCandidate fresh : compared.fresh()) {
            if (fresh.known().isReplaced) {
                file.known.add(fresh.game());
            } else if (fresh.covers() > 0) {
                file.covers.add(new ImportPlan.FullerGame(fresh.game(), fresh.covers()));
            } else {
                rows.add(fresh.game());
            }
        }
        List<Optional<String>> mended = compared.copy().correctedUids(rows, missing);
        for (int at = 0; at < rows.size(); at++) {
            StoredGame row = rows.get(at);
            mended.get(at).ifPresentOrElse(uid -> revise(row, uid, 0), () -> file.added.add(row));
        }
        return missing;
    }
}
