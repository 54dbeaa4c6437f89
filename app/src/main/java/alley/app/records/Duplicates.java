package alley.app.records;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import alley.app.games.Bowlers;
import alley.app.games.Games;
import alley.app.games.StoredGame;
import alley.app.store.Sql;
import alley.app.text.Names;
import alley.bowling.Ball;
import alley.bowling.Bowler;
import alley.bowling.Rules;
import alley.scoresheet.codec.BallCodes;
import alley.scoresheet.details.Details;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells which games of a file are in the record already. Each known game answers for one game of a file at most, so
 * two real games with one score on one day are both kept.
 */
final class Duplicates {
    private final Map<Key, Pile> piles = new HashMap<>();
    private final Map<String, String> keys = new HashMap<>();
    private final Function<String, String> today;
    private final List<Map.Entry<StoredGame, Claim>> fresh = new ArrayList<>();
    private final List<Long> covered = new ArrayList<>();
    // For each import, or file of this one, how many of its games are only a name and a total.
    private final Map<Long, Integer> bareGames = new HashMap<>();
    private final Editions editions;
    private final List<StoredGame> enriched = new ArrayList<>();
    private int file;

    /** The balls are null in the pile of all that have some. */
    private record Key(
            String name,
            @Nullable LocalDate date,
            Rules rules,
            int total,
            @Nullable String balls) {}

    /** The forms of a corrected game share one claim. */
    private static final class Claim {
        long id;
        long source;
        boolean replaced;
        int file;
        String uid = "";
        // Whether the host has corrected it.
        boolean changed;
        // The stored game, if it came from a file and has yet to get details from this import.
        @Nullable
        StoredGame imported;
    }

    private record Known(StoredGame.Occasion occasion, Claim claim) {}

    private static final class Pile {
        final List<Known> games = new ArrayList<>(1);
        int file;
        int firstFree;
    }

    /** Compares files with the record, and with each other. */
    Duplicates(Sql sql, List<List<StoredGame>> read) {
        editions = new Editions(sql, read);
        List<List<StoredGame>> files = editions.unmatched();
        today = name -> Names.key(Bowlers.find(sql, name).map(Bowler::name).orElse(name));
        Set<Key> wanted = files.stream()
                .flatMap(List::stream)
                .flatMap(game -> Stream.of(key(game, null), key(nameless(game), null)))
                .collect(toSet());
        Sql.Row<StoredGame> reader = Games.reader(sql);
        Map<String, Claim> claims = new HashMap<>();
        sql.each("SELECT " + Games.COLUMNS + """
        , id IN (SELECT id FROM counted_game) AS counts, coalesce(import, 0) AS source, earlier_form_of IS NOT NULL AS corrected
        FROM game g WHERE uid IN (SELECT uid FROM counted_game) ORDER BY id""", row -> {
            StoredGame game = reader.read(row);
            long source = row.getLong("source");
            bareGames.merge(source, isBare(game) ? 1 : 0, Integer::sum);
            Claim claim = claims.computeIfAbsent(game.edition().uid(), uid -> new Claim());
            claim.uid = game.edition().uid();
            claim.source = Math.max(claim.source, source);
            claim.changed |= row.getBoolean("corrected");
            boolean isWanted = wanted.contains(key(game, null)) && !editions.hasMatched(game);
            if (row.getBoolean("counts")) {
                claim.id = game.id();
                claim.imported = isWanted && source > 0 ? game : null;
            }
            if (isWanted) {
                know(game, claim);
            }
        });
        for (List<StoredGame> games : files) {
            file++;
            List<StoredGame> added = unknown(games);
            for (StoredGame game : added) {
                Claim claim = new Claim();
                claim.source = -file;
                bareGames.merge(claim.source, isBare(game) ? 1 : 0, Integer::sum);
                fresh.add(Map.entry(game, claim));
                if (file < files.size()) {
                    know(game, claim);
                }
            }
        }
    }

    private List<StoredGame> unknown(List<StoredGame> games) {
        List<Optional<Known>> twins =
                games.stream().map(game -> claim(game, counts(game))).toList();
        Set<Long> strangers = strangers(games, twins);
        List<StoredGame> unknown = new ArrayList<>();
        for (int i = 0; i < games.size(); i++) {
            StoredGame game = games.get(i);
            if (twins.get(i).isEmpty()) {
                unlessAlike(game).ifPresent(unknown::add);
            } else if (isBare(game)
                    && strangers.contains(twins.get(i).orElseThrow().claim().source)) {
                unknown.add(game);
            } else {
                Claim twin = twins.get(i).orElseThrow().claim();
                editions.isTwinOf(game, twin.uid);
                enrich(twin, game);
            }
        }
        return unknown;
    }

    /** A file may have details that the record lacks. They take no revision, so that they can't outbid a correction. */
    private void enrich(Claim claim, StoredGame game) {
        StoredGame stored = claim.imported;
        if (stored == null || claim.changed || game.details().equals(Details.NONE)) {
            return;
        }
        Details both = stored.details().orElse(game.details());
        if (!both.equals(stored.details())) {
            enriched.add(stored.on(stored.occasion().with(both)));
            claim.imported = null;
        }
    }

    /** Totals without dates recur by chance. These are the earlier files of which this one is no copy and no longer version. */
    private Set<Long> strangers(List<StoredGame> games, List<Optional<Known>> twins) {
        List<Optional<Known>> bare = IntStream.range(0, games.size())
                .filter(i -> isBare(games.get(i)))
                .mapToObj(twins::get)
                .toList();
        Map<Long, Long> found =
                bare.stream().flatMap(Optional::stream).collect(groupingBy(twin -> twin.claim().source, counting()));
        return bare.stream().allMatch(Optional::isPresent)
                ? Set.of()
                : found.entrySet().stream()
                        .filter(source -> source.getKey() != 0
                                && source.getValue() * 10 < bareGames.getOrDefault(source.getKey(), 0) * 9L)
                        .map(Map.Entry::getKey)
                        .collect(toSet());
    }

    private static boolean isBare(StoredGame game) {
        return game.date() == null && !game.hasBalls();
    }

    private static StoredGame nameless(StoredGame game) {
        return game.renamed(name -> "");
    }

    /** A total is the twin of any game with that total that day. A game that adds balls or a name to a stored one takes its place. */
    private Optional<StoredGame> unlessAlike(StoredGame game) {
        Optional<Known> twin = game.date() == null ? Optional.empty() : claim(game, game.hasBalls() ? "" : null);
        if (twin.isPresent() && !game.hasBalls()) {
            editions.isTwinOf(game, twin.get().claim().uid);
            return Optional.empty();
        }
        Known lesser = twin.or(() -> isBare(game) ? Optional.empty() : claim(nameless(game), counts(game)))
                .orElse(null);
        if (lesser == null) {
            return Optional.of(game);
        }
        if (lesser.claim().id > 0) {
            covered.add(lesser.claim().id);
        } else {
            lesser.claim().replaced = true;
        }
        StoredGame.Occasion own = game.occasion();
        return Optional.of(game.on(new StoredGame.Occasion(
                own.date(),
                own.details().orElse(lesser.occasion().details()),
                Math.max(own.number(), lesser.occasion().number()))));
    }

    private Key key(StoredGame game, @Nullable String balls) {
        return new Key(keys.computeIfAbsent(game.name(), today), game.date(), game.rules(), game.total(), balls);
    }

    /** One source may have the leaves and splits that another lacks. */
    private static String counts(StoredGame game) {
        if (game.balls().indexOf('L') < 0
                && game.balls().indexOf('S') < 0
                && game.balls().indexOf('N') < 0) {
            return game.balls();
        }
        StringJoiner counts = new StringJoiner(" ");
        for (Ball ball : game.game().orElseThrow().balls()) {
            Ball count = Ball.of(ball.pins());
            counts.add(BallCodes.write(ball.isFoul() ? count.fouled() : count));
        }
        return counts.toString();
    }

    private void know(StoredGame game, Claim claim) {
        Known known = new Known(game.occasion(), claim);
        piles.computeIfAbsent(key(game, counts(game)), key -> new Pile()).games.add(known);
        if (game.hasBalls()) {
            piles.computeIfAbsent(key(game, null), key -> new Pile()).games.add(known);
        }
    }

    private Optional<Known> claim(StoredGame game, @Nullable String balls) {
        Pile pile = piles.get(key(game, balls));
        if (pile == null) {
            return Optional.empty();
        }
        pile.firstFree = pile.file == file ? pile.firstFree : 0;
        pile.file = file;
        for (int at = pile.firstFree; at < pile.games.size(); at++) {
            Known known = pile.games.get(at);
            if (known.claim().file == file || known.claim().replaced) {
                pile.firstFree += at == pile.firstFree ? 1 : 0;
            } else if (mayBeOne(known.occasion(), game.occasion())) {
                known.claim().file = file;
                return Optional.of(known);
            }
        }
        return Optional.empty();
    }

    private static boolean mayBeOne(StoredGame.Occasion one, StoredGame.Occasion other) {
        return (one.number() == other.number() || one.number() == 0 || other.number() == 0)
                && (one.centre().equalsIgnoreCase(other.centre())
                        || one.centre().isEmpty()
                        || other.centre().isEmpty());
    }

    List<StoredGame> fresh() {
        return fresh.stream()
                .filter(game -> !game.getValue().replaced)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The games that take the place of stored ones with their uids. */
    List<StoredGame> revised() {
        return Stream.concat(editions.newer().stream(), enriched.stream()).toList();
    }

    List<Editions.Alias> aliases() {
        return editions.aliases();
    }

    List<StoredGame> outdated() {
        return editions.outdated();
    }

    /** The stored totals whose balls are among the fresh games. */
    List<Long> covered() {
        return covered;
    }
}
