package alley.bowling.series;

import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;

/**
 * A competitor in a match: a team, or a single player.
 *
 * @param total the competitor's score with handicap
 */
public record MatchCompetitor(String name, boolean isTeam, List<Player> lines, int total) {
    public MatchCompetitor {
        lines = List.copyOf(lines);
    }

    /** Returns the teams if there are two or more, and otherwise the players who have not dropped out. */
    public static List<MatchCompetitor> of(Match match) {
        return of(match, Team::total, player -> match.player(player).total());
    }

    static List<MatchCompetitor> of(Match match, ToIntFunction<Team> teamTotal, IntUnaryOperator playerTotal) {
        List<MatchCompetitor> teams = new ArrayList<>();
        for (Team team : match.teams()) {
            if (team.takesPart()) {
                teams.add(new MatchCompetitor(team.name(), true, team.players(), teamTotal.applyAsInt(team)));
            }
        }
        if (teams.size() > 1) {
            return teams;
        }
        List<MatchCompetitor> alone = new ArrayList<>();
        for (int player = 0; player < match.players().size(); player++) {
            Player line = match.player(player);
            if (!line.hasDroppedOut()) {
                alone.add(new MatchCompetitor(line.name(), false, List.of(line), playerTotal.applyAsInt(player)));
            }
        }
        return alone;
    }
}
