package alley.app.web.scorer;

import alley.app.games.StoredMatch;
import alley.app.lanes.Scoreboard;
import alley.app.text.Names;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Rules;
import alley.bowling.Team;
import alley.bowling.series.Change;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The dialog that changes a game's line-up. After the game, only names and handicaps can be corrected.
 *
 * @param skippable the name of the current bowler if that bowler can be skipped, otherwise empty
 * @param gone the bowlers who left and may come back
 * @param teams the teams that a latecomer may join, where the empty name means no team
 * @param casual whether the bowlers may choose handicaps and rules, because no competition sets them
 */
public record BowlersView(
        StoredMatch stored,
        String path,
        String skippable,
        List<Entry> lines,
        List<Gone> gone,
        List<String> teams,
        boolean underWay,
        boolean casual) {
    /** One line of the match. {@code seats} names the bowlers of a Baker line, and is empty for any other line. */
    public record Entry(int number, String name, List<String> seats, int handicap, String own, boolean canSubstitute) {}

    public record Gone(int number, String name) {}

    /**
     * Returns the change that adds a latecomer. A bowler who left earlier gets their old line back, unless the team,
     * handicap or rules differ.
     */
    static Change adding(Match match, Player latecomer) {
        for (Gone gone : gone(match)) {
            Player was = match.player(gone.number());
            boolean sameTerms = latecomer.team().equals(was.team())
                    && (latecomer.handicap() == 0 || latecomer.handicap() == was.handicap())
                    && (latecomer.ownRules().isEmpty() || latecomer.ownRules().equals(was.ownRules()));
            if (sameTerms && Names.key(gone.name()).equals(Names.key(latecomer.name()))) {
                return new Change.ComeBack(gone.number());
            }
        }
        return new Change.Join(latecomer);
    }

    private static List<Gone> gone(Match match) {
        Map<String, Gone> gone = new LinkedHashMap<>();
        for (int number = 0; number < match.players().size() && !match.isComplete(); number++) {
            Player line = match.player(number);
            gone.remove(line.name());
            if (line.hasLeft()) {
                gone.put(line.name(), new Gone(number, line.name()));
            }
        }
        return List.copyOf(gone.values());
    }

    public boolean hasOwnRules() {
        return casual && !OwnRules.in(stored.match().rules(), "").choices().isEmpty();
    }

    static BowlersView of(Scoreboard board) {
        Match match = board.match();
        List<Entry> lines = new ArrayList<>();
        for (int number = 0; number < match.players().size(); number++) {
            Player line = match.player(number);
            if (!line.hasLeft()) {
                List<String> seats = line.isBaker()
                        ? line.bowlers().stream().map(Bowler::name).toList()
                        : List.of();
                lines.add(new Entry(
                        number,
                        line.name(),
                        seats,
                        line.handicap(),
                        line.ownRules().map(Rules::name).orElse(""),
                        !line.game().isComplete()));
            }
        }
        String skippable = !match.isComplete() && lines.size() > 1
                ? match.player(Change.up(match)).name()
                : "";
        return new BowlersView(
                board.stored(),
                ScorerRoutes.path(board),
                skippable,
                lines,
                gone(match),
                teams(board),
                !match.isComplete(),
                !board.isOrganised());
    }

    static List<String> teams(Scoreboard board) {
        List<String> teams = board.series().games().stream()
                .flatMap(game -> game.teams().stream())
                .map(Team::name)
                .distinct()
                .toList();
        return teams.isEmpty() || board.onPair()
                ? teams
                : Stream.concat(teams.stream(), Stream.of("")).toList();
    }
}
