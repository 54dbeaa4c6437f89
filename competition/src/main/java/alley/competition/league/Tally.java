package alley.competition.league;

import java.util.List;

/** The points that were on offer to a team, and its games won and lost. A tied game is half of each. */
public record Tally(double offered, double gamesWon, double gamesLost) {
    static final Tally NONE = new Tally(0, 0, 0);

    /** That of one night, in which only what has been decided counts. */
    static Tally of(List<TeamGame> own, List<TeamGame> other, List<Award> contests, League rules) {
        League.Points points = rules.points();
        int decided = 0;
        for (int game = 0; game < own.size(); game++) {
            decided += own.get(game).isPending()
                            || (!other.isEmpty() && other.get(game).isPending())
                    ? 0
                    : 1;
        }
        double forGames = decided * (points.game() + points.ownAverage() + rules.teamSize() * points.match());
        double forSeries = decided < own.size() ? 0 : points.series() + rules.teamSize() * points.seriesMatch();
        double won = contests.stream()
                .filter(each -> each.kind() == Award.Kind.TEAM && each.game() > 0)
                .mapToDouble(Award::result)
                .sum();
        return new Tally(forGames + forSeries, won, decided - won);
    }

    Tally plus(Tally more) {
        return new Tally(offered + more.offered, gamesWon + more.gamesWon, gamesLost + more.gamesLost);
    }
}
