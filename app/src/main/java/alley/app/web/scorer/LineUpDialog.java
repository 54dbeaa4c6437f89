package alley.app.web.scorer;

import alley.app.games.StoredMatch;
import alley.app.lanes.Scoreboard;
import alley.app.text.Names;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Rules;
import alley.bowling.Team;
import alley.bowling.series.MatchChange;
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
public record LineUpDialog(
        StoredMatch stored,
        String path,
        String skippable,
        List<EditableLine> lines,
        List<DepartedBowler> gone,
        List<String> teams,
        boolean underWay,
        boolean casual) {
    /** One line of the match. {@code seats} names the bowlers of a Baker line, and is empty for any other line. */
    public record EditableLine(
            int number, String name, List<String> seats, int handicap, String own, boolean canSubstitute) {}

    public record DepartedBowler(int number, String name) {}

    /**
     * Returns the change that adds a latecomer. A bowler who left earlier gets their old line back, unless the team,
     * handicap or rules differ.
     */
    static MatchChange adding(Match match, Player latecomer) {
        for (DepartedBowler gone : gone(match)) {
            Player was = match.player(gone.number());
            boolean sameTerms = latecomer.team().equals(was.team())
                    && (latecomer.handicap() == 0 || latecomer.handicap() == was.handicap())
                    && (latecomer.ownRules().isEmpty() || latecomer.ownRules().equals(was.ownRules()));
            if (sameTerms && Names.key(gone.name()).equals(Names.key(latecomer.name()))) {
                return new MatchChange.ComeBack(gone.number());
            }
        }
        return new MatchChange.Join(latecomer);
    }

    private static List<DepartedBowler> gone(Match match) {
        Map<String, DepartedBowler> gone = new LinkedHashMap<>();
        for (int number = 0; number < match.players().size() && !match.isComplete(); number++) {
            Player line = match.player(number);
            gone.remove(line.name());
            if (line.hasLeft()) {
                gone.put(line.name(), new DepartedBowler(number, line.name()));
            }
        }
        return List.copyOf(gone.values());
    }

    public boolean hasOwnRules() {
        return casual
                && !BowlerRuleChoices.in(stored.match().rules(), "").choices().isEmpty();
    }

    static LineUpDialog of(Scoreboard board) {
        Match match = board.match();
        List<EditableLine> lines = new ArrayList<>();
        for (int number = 0; number < match.players().size(); number++) {
            Player line = match.player(number);
            if (!line.hasLeft()) {
                List<Bowler> sharing = line.isBaker() ? line.bowlers() : List.of();
                List<String> seats = sharing.stream().map(Bowler::name).toList();
                String own = line.ownRules().map(Rules::name).orElse("");
                boolean canSubstitute = !line.game().isComplete();
                lines.add(new EditableLine(number, line.name(), seats, line.handicap(), own, canSubstitute));
            }
        }
        boolean underWay = !match.isComplete();
        boolean canSkip = underWay && lines.size() > 1;
        String skippable = canSkip ? match.player(MatchChange.up(match)).name() : "";
        String path = ScorerRoutes.path(board);
        return new LineUpDialog(
                board.stored(), path, skippable, lines, gone(match), teams(board), underWay, !board.isOrganised());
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
