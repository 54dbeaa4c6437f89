package alley.app.records;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import alley.app.games.Bowlers;
import alley.app.games.Games;
import alley.app.games.StoredGame;
import alley.app.store.Sql;
import alley.app.text.Names;
import alley.bowling.Bowler;
import alley.bowling.Rules;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tells which games of a file are in the record already. Each known game answers for one game of a file at most, so
 * two real games with one score on one day are both kept.
 */
final class Twins {
    private final Map<Key, Pile> piles = new HashMap<>();
    private final Map<String, String> keys = new HashMap<>();
    private final Function<String, String> today;
    private final List<StoredGame> fresh = new ArrayList<>();
    private final List<Long> covered = new ArrayList<>();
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
        int file;
    }

    private record Known(StoredGame.Occasion occasion, Claim claim) {}

    private static final class Pile {
        final List<Known> games = new ArrayList<>(1);
        int file;
        int firstFree;
    }

    /** Compares files with the record, and with each other. */
    Twins(Sql sql, List<List<StoredGame>> files) {
        today = name -> Names.key(Bowlers.find(sql, name).map(Bowler::name).orElse(name));
        Set<Key> wanted = files.stream()
                .flatMap(List::stream)
                .map(game -> key(game, null))
                .collect(toSet());
        Sql.Row<StoredGame> reader = Games.reader(sql);
        Map<Long, Claim> claims = new HashMap<>();
        sql.each(
                "SELECT " + Games.COLUMNS
                        + ", coalesce(earlier_form_of, id) FROM game g WHERE coalesce(earlier_form_of, id) IN (SELECT id FROM counted_game) ORDER BY id",
                row -> {
                    StoredGame game = reader.read(row);
                    if (wanted.contains(key(game, null))) {
                        Claim claim = claims.computeIfAbsent(row.getLong(13), id -> new Claim());
                        claim.id = row.getLong(13);
                        know(game, claim);
                    }
                });
        for (List<StoredGame> games : files) {
            file++;
            List<StoredGame> rest = games.stream()
                    .filter(game -> claim(game, counts(game)) == null)
                    .toList();
            List<StoredGame> added = rest.stream().filter(this::isFresh).toList();
            fresh.addAll(added);
            if (file < files.size()) {
                added.forEach(game -> know(game, new Claim()));
            }
        }
    }

    /** A total is the twin of any game with that total. Balls take the place of a stored total. */
    private boolean isFresh(StoredGame game) {
        Claim twin = claim(game, game.hasBalls() ? "" : null);
        if (twin != null && game.hasBalls() && twin.id > 0) {
            covered.add(twin.id);
            return true;
        }
        return twin == null;
    }

    private Key key(StoredGame game, @Nullable String balls) {
        return new Key(keys.computeIfAbsent(game.name(), today), game.date(), game.rules(), game.total(), balls);
    }

    /** One source may have the leaves and splits that another lacks. */
    private static String counts(StoredGame game) {
        return game.balls().contains("L") || game.balls().contains("S")
                ? game.game().orElseThrow().balls().stream()
                        .map(ball -> ball.isFoul() ? "F" : String.valueOf(ball.pins()))
                        .collect(joining(" "))
                : game.balls();
    }

    private void know(StoredGame game, Claim claim) {
        Known known = new Known(game.occasion(), claim);
        piles.computeIfAbsent(key(game, counts(game)), key -> new Pile()).games.add(known);
        if (game.hasBalls()) {
            piles.computeIfAbsent(key(game, null), key -> new Pile()).games.add(known);
        }
    }

    private @Nullable Claim claim(StoredGame game, @Nullable String balls) {
        Pile pile = piles.get(key(game, balls));
        if (pile == null) {
            return null;
        }
        pile.firstFree = pile.file == file ? pile.firstFree : 0;
        pile.file = file;
        for (int at = pile.firstFree; at < pile.games.size(); at++) {
            Known known = pile.games.get(at);
            if (known.claim().file == file) {
                pile.firstFree += at == pile.firstFree ? 1 : 0;
            } else if (mayBeOne(known.occasion(), game.occasion())) {
                known.claim().file = file;
                return known.claim();
            }
        }
        return null;
    }

    private static boolean mayBeOne(StoredGame.Occasion one, StoredGame.Occasion other) {
        return (one.number() == other.number() || one.number() == 0 || other.number() == 0)
                && (one.centre().equalsIgnoreCase(other.centre())
                        || one.centre().isEmpty()
                        || other.centre().isEmpty());
    }

    List<StoredGame> fresh() {
        return fresh;
    }

    /** The stored totals whose balls are among the fresh games. */
    List<Long> covered() {
        return covered;
    }
}
