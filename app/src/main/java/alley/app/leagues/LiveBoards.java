package alley.app.leagues;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import alley.app.games.Series;
import alley.app.lanes.Lanes;
import alley.app.lanes.Scoreboard;
import alley.app.store.Sql;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Team;
import alley.bowling.league.Card;
import alley.bowling.league.Recap;
import alley.bowling.league.Seat;
import alley.bowling.league.Setting;
import alley.bowling.league.Standings;
import alley.bowling.league.Starter;
import alley.bowling.league.TeamGame;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Dresses a league match's sheet with tonight's handicaps, its absent and vacant lines, and the points as they stand. */
public final class LiveBoards {
    private static final int MOST_REMEMBERED = 50;

    private final LiveScores live;
    // A board is dressed for every ball, so the weeks before are worked out once for each change to the league.
    private final Map<Night, Basis> remembered = new ConcurrentHashMap<>();

    private record Night(long league, int week, long revision, long names) {}

    private record Basis(League league, Standings before, Map<String, List<League.Stored>> bySeries) {}

    public LiveBoards(Lanes lanes) {
        this.live = new LiveScores(lanes);
    }

    public Scoreboard dress(Sql sql, Scoreboard sheet) {
        return sql.first(
                        "SELECT l.id, c.week, l.revision, n.revision FROM league_card c JOIN league l ON l.id = c.league, names_revision n WHERE c.series = ? LIMIT 1",
                        row -> new Night(row.getLong(1), row.getInt(2), row.getLong(3), row.getLong(4)),
                        sheet.stored().seriesId())
                .map(night -> basis(sql, night))
                .filter(basis ->
                        sheet.stored().number() <= basis.league().settings().games())
                .map(basis -> dress(sql, sheet, basis))
                .orElse(sheet);
    }

    private Basis basis(Sql sql, Night night) {
        if (remembered.size() > MOST_REMEMBERED) {
            remembered.clear();
        }
        return remembered.computeIfAbsent(night, same -> {
            League league = new LeagueTables(sql, night.league()).load();
            return new Basis(
                    league,
                    Standings.of(league.season(), night.week() - 1),
                    league.stored().values().stream()
                            .filter(stored -> stored.series() != null)
                            .collect(groupingBy(stored -> requireNonNull(stored.series()))));
        });
    }

    private Scoreboard dress(Sql sql, Scoreboard sheet, Basis basis) {
        League league = basis.league();
        int game = sheet.stored().number() - 1;
        List<Match> matches = Stream.concat(sheet.series().earlier().stream(), Stream.of(sheet.match()))
                .toList();
        Map<String, Card> cards = new LinkedHashMap<>();
        for (League.Stored stored : basis.bySeries().getOrDefault(sheet.stored().seriesId(), List.of())) {
            Card card = live.flowed(sql, league, stored);
            cards.put(
                    card.key(), sheet.match().isComplete() ? card : LiveScores.with(card, game, sheet.match(), league));
        }
        for (Card card : List.copyOf(cards.values())) {
            Optional.ofNullable(league.stored().get(new League.Slot(card.week(), card.opponent())))
                    .ifPresent(other -> cards.putIfAbsent(card.opponent(), other.card()));
        }
        Function<String, Starter> starters = name -> starter(name, matches, basis);
        List<Recap> recaps = Recap.of(
                List.copyOf(cards.values()), league.settings().with(Setting.GAMES, String.valueOf(game + 1)), starters);
        List<Match> dressed = IntStream.range(0, matches.size())
                .mapToObj(each -> dress(matches.get(each), each, recaps, starters, league))
                .toList();
        return new Scoreboard(
                sheet.stored(),
                new Series(dressed.subList(0, game), dressed.get(game)),
                league.settings().isClub()
                        ? List.of()
                        : recaps.stream().map(recap -> note(recap, game, basis)).toList());
    }

    /** Until a newcomer has finished a game, the vacancy score stands in for their average. */
    private static Starter starter(String name, List<Match> matches, Basis basis) {
        List<Integer> finished = matches.stream()
                .flatMap(match -> match.players().stream())
                .filter(player -> player.name().equals(name) && player.game().isComplete())
                .map(player -> player.game().total())
                .toList();
        return basis.before()
                .starter(
                        name,
                        finished.isEmpty() && !name.isEmpty()
                                ? List.of(basis.league().settings().whole(Setting.VACANCY))
                                : finished);
    }

    private static Match dress(
            Match match, int game, List<Recap> recaps, Function<String, Starter> starters, League league) {
        Match dressed = match.withHandicaps(player -> {
            int pins = player.game().total();
            return Math.max(
                    -Player.MOST_HANDICAP,
                    Math.min(
                            Player.MOST_HANDICAP,
                            league.settings()
                                            .withHandicap(
                                                    pins,
                                                    starters.apply(player.name())
                                                            .handicap())
                                    - pins));
        });
        for (Recap recap : league.settings().isClub() ? List.<Recap>of() : recaps) {
            TeamGame part = recap.games().get(game);
            for (Team team : match.teams()) {
                if (part.isBowled()
                        && LiveScores.isOf(recap.card(), team.players().get(0), league)) {
                    dressed = dressed.withAllowance(team.name(), part.scratch() - team.scratch(), part.handicap());
                }
            }
        }
        return dressed;
    }

    private static Scoreboard.TeamNote note(Recap recap, int game, Basis basis) {
        List<Seat> seats = recap.games().get(game).seats();
        return new Scoreboard.TeamNote(
                recap.card().team(),
                recap.points(),
                seats.stream().filter(seat -> seat.score().isBlind()).toList(),
                seats.stream()
                        .filter(seat -> seat.score().isPresent()
                                && basis.league().settings().hasHandicap()
                                && !basis.before()
                                        .starter(seat.bowler(), List.of())
                                        .average()
                                        .exists())
                        .map(Seat::bowler)
                        .toList());
    }
}
