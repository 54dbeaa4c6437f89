package alley.app.leagues;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import alley.app.lanes.Lanes;
import alley.app.sheets.Throwers;
import alley.app.store.Sql;
import alley.app.text.Names;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.league.Card;
import alley.bowling.league.Line;
import alley.bowling.league.Score;
import alley.bowling.league.Setting;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Lets finished games flow from the lanes into their cards. A game flows again whenever its scorer changes it. */
record LiveScores(Lanes lanes) {
    private static final String FINISHED =
            "(SELECT coalesce(group_concat(number || ':' || version, ' '), '') FROM match WHERE series = c.series AND complete)";
    private static final String BEHIND =
            "SELECT id FROM league_card c WHERE league = ? AND series IS NOT NULL AND flowed != " + FINISHED;

    boolean isBehind(Sql sql, long league) {
        return sql.number(BEHIND + " LIMIT 1", league) > 0;
    }

    /** Stores what has finished, and returns the league as it then is. */
    League catchUp(LeagueTables tables) {
        Set<Long> behind = Set.copyOf(tables.sql().list(BEHIND, row -> row.getLong(1), tables.id()));
        League league = tables.load();
        for (League.Stored stored : league.stored().values()) {
            if (behind.contains(stored.id())) {
                tables.write(stored, flowed(tables.sql(), league, stored));
                tables.sql().run("UPDATE league_card AS c SET flowed = " + FINISHED + " WHERE id = ?", stored.id());
            }
        }
        return behind.isEmpty() ? league : tables.load();
    }

    /** A card with the games that have finished or changed since it was stored. */
    Card flowed(Sql sql, League league, League.Stored stored) {
        Card card = stored.card();
        List<String> known = List.of(stored.flowed().split(" ", -1));
        for (String game : sql.texts(
                "SELECT number || ':' || version FROM match WHERE series = ? AND complete AND number <= ? ORDER BY number",
                stored.series(),
                league.settings().games())) {
            int number = Integer.parseInt(game.substring(0, game.indexOf(':')));
            if (!known.contains(game)) {
                Match match = lanes.match(sql, requireNonNull(stored.series()), number);
                List<Integer> overruled = sql.list(
                        "SELECT line FROM game g JOIN match m ON m.id = g.match WHERE overruled_by = ? AND m.number = ?",
                        row -> row.getInt(1),
                        stored.id(),
                        number);
                Card scored = with(card, number - 1, match, league);
                card = overruled.isEmpty()
                        ? scored
                        : keepingTyped(
                                card,
                                scored,
                                number - 1,
                                IntStream.range(0, match.players().size())
                                        .filter(line -> !overruled.contains(line))
                                        .mapToObj(line -> match.player(line).name())
                                        .toList());
            }
        }
        return card;
    }

    /** Where the secretary has typed over part of a game, only the cells of the other bowlers follow the scorer. */
    private static Card keepingTyped(Card typed, Card scored, int game, List<String> following) {
        return typed.with(IntStream.range(0, typed.lines().size())
                .mapToObj(row -> {
                    Line line = typed.lines().get(row);
                    return following.contains(line.bowler())
                            ? line.with(game, scored.lines().get(row).score(game))
                            : line;
                })
                .toList());
    }

    /** A card with one game as a match has it, finished or not. */
    static Card with(Card card, int game, Match match, League league) {
        Map<String, Score> scores = new LinkedHashMap<>();
        for (Player player : match.players()) {
            if ((!player.hasLeft() || player.game().isComplete()) && isOf(card, player, league)) {
                // A game that a substitute finished counts for the team alone.
                List<String> throwers = Throwers.of(player.game());
                scores.put(
                        throwers.isEmpty() ? player.name() : throwers.get(0),
                        new Score(
                                Throwers.areSeveral(throwers) ? Score.Kind.TEAM_ONLY : Score.Kind.BOWLED,
                                player.game().total()));
            }
        }
        int free = league.settings().isClub() ? 0 : league.settings().whole(Setting.TEAM_SIZE) - scores.size();
        // Those who were absent or vacant stay so, and then someone who has left is absent, for as long as there are
        // places.
        Map<Integer, Score> blind = new LinkedHashMap<>();
        for (boolean left : List.of(false, true)) {
            for (int row = 0; row < card.lines().size(); row++) {
                Line line = card.lines().get(row);
                Score score = left
                        ? (hasLeft(line, match) ? Score.ABSENT : Score.NONE)
                        : line.score(game).isBlind() || game == 0 ? line.score(game) : line.score(game - 1);
                if (score.isBlind() && !scores.containsKey(line.bowler()) && blind.size() < free) {
                    blind.putIfAbsent(row, score);
                }
            }
        }
        List<Line> lines = new ArrayList<>();
        for (Line line : card.lines()) {
            lines.add(line.with(
                    game,
                    requireNonNullElse(scores.remove(line.bowler()), blind.getOrDefault(lines.size(), Score.NONE))));
        }
        scores.forEach((name, score) -> lines.add(new Line(name, List.of()).with(game, score)));
        return card.with(lines);
    }

    private static boolean hasLeft(Line line, Match match) {
        return match.players().stream()
                .anyMatch(player -> player.hasLeft() && player.name().equals(line.bowler()));
    }

    /** A player who was added with no team, or with one that has been renamed since, goes by the card and the roster. */
    static boolean isOf(Card card, Player player, League league) {
        String team = Names.key(player.team().orElse(""));
        if (card.team().isEmpty()
                || (!team.isEmpty()
                        && (team.equals(Names.key(card.team())) || team.equals(Names.key(card.opponent()))))) {
            return card.team().isEmpty() || team.equals(Names.key(card.team()));
        }
        return card.lines().stream().anyMatch(line -> line.bowler().equals(player.name()))
                || league.season()
                        .member(player.name())
                        .filter(member -> member.team().equals(card.team()))
                        .isPresent();
    }
}
