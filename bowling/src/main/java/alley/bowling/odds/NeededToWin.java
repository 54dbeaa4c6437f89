package alley.bowling.odds;

import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.series.MatchCompetitor;
import java.util.List;
import java.util.Optional;

/** What the player who is up needs in the last two frames to win or tie. Skill plays no part in the answer. */
public record NeededToWin(Player line, MatchCompetitor side, Goal goal, NeededShots route) {
    /** What the player achieves by making the needed shots. */
    public enum Goal {
        /** The player wins, and everyone else has already finished. */
        WIN,
        /** The player ties for first place, which is the best result still possible. */
        TIE,
        /** The player wins whatever the remaining bowlers do. */
        CLINCH
    }

    /** Returns empty before the ninth frame, with no opponent, or when this player cannot decide the match. */
    public static Optional<NeededToWin> of(Match match) {
        if (match.isComplete()) {
            return Optional.empty();
        }
        Player line = match.player(match.up().getAsInt());
        if (line.game().frameNumber() < Game.FRAMES - 1) {
            return Optional.empty();
        }
        List<MatchCompetitor> sides = MatchCompetitor.of(match);
        return sides.stream()
                .filter(side -> sides.size() > 1 && side.lines().contains(line))
                .findFirst()
                .flatMap(side -> of(line, side, sides))
                // The ninth frame offers many routes, so a route is shown there only if it is the minimum needed.
                .filter(need -> need.route().least() || line.game().frameNumber() == Game.FRAMES);
    }

    private static Optional<NeededToWin> of(Player line, MatchCompetitor own, List<MatchCompetitor> sides) {
        int toBeat = sides.stream()
                .filter(side -> !side.equals(own))
                .mapToInt(FinalScoreForecast::best)
                .max()
                .orElseThrow();
        boolean lastToBowl = sides.stream()
                .flatMap(side -> FinalScoreForecast.stillToBowl(side).stream())
                .allMatch(line::equals);
        int behind = toBeat - own.total();
        int inReach = line.game().max() - line.game().total();
        if (behind < 0 || behind > inReach || (behind == inReach && !lastToBowl)) {
            return Optional.empty();
        }
        Goal winning = lastToBowl ? Goal.WIN : Goal.CLINCH;
        Goal goal = behind == inReach ? Goal.TIE : winning;
        int points = goal == Goal.TIE ? behind : behind + 1;
        return Optional.of(new NeededToWin(line, own, goal, NeededShots.to(points, ScoringPositions.of(line.game()))));
    }
}
