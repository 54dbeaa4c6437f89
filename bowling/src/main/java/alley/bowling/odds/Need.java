package alley.bowling.odds;

import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.series.Side;
import java.util.List;
import java.util.Optional;

/** What the line that is up must do in the last two frames. It rests on the rules alone, and on nobody's skill. */
public record Need(Player line, Side side, Goal goal, Route route) {
    /** What the route brings. */
    public enum Goal {
        /** A win, everyone else having finished. */
        WIN,
        /** A share of first place, which is the best that is left. */
        TIE,
        /** A win, whatever those who are still to bowl do. */
        CLINCH
    }

    /** It is empty before the ninth frame, with no rival, and when the match is decided or out of this line's hands. */
    public static Optional<Need> of(Match match) {
        if (match.isComplete()) {
            return Optional.empty();
        }
        Player line = match.player(match.up().getAsInt());
        if (line.game().frameNumber() < Game.FRAMES - 1) {
            return Optional.empty();
        }
        List<Side> sides = Side.of(match);
        return sides.stream()
                .filter(side -> sides.size() > 1 && side.lines().contains(line))
                .findFirst()
                .flatMap(side -> of(line, side, sides))
                // In the ninth there are many ways, and one of them is worth telling only if it is the least.
                .filter(need -> need.route().least() || line.game().frameNumber() == Game.FRAMES);
    }

    private static Optional<Need> of(Player line, Side own, List<Side> sides) {
        int toBeat = sides.stream()
                .filter(side -> !side.equals(own))
                .mapToInt(Finish::best)
                .max()
                .orElseThrow();
        boolean last = sides.stream()
                .flatMap(side -> Finish.stillToBowl(side).stream())
                .allMatch(line::equals);
        int behind = toBeat - own.total();
        int inReach = line.game().max() - line.game().total();
        if (behind < 0 || behind > inReach || (behind == inReach && !last)) {
            return Optional.empty();
        }
        Goal goal = behind == inReach ? Goal.TIE : last ? Goal.WIN : Goal.CLINCH;
        int points = goal == Goal.TIE ? behind : behind + 1;
        return Optional.of(new Need(line, own, goal, Route.to(points, Positions.of(line.game()))));
    }
}
