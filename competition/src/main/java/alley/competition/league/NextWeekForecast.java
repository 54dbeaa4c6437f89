package alley.competition.league;

import alley.competition.cards.Card;
import alley.competition.cards.CardLine;
import alley.competition.cards.Score;
import alley.competition.core.Competition;
import alley.competition.figures.AverageAndHandicap;
import alley.competition.roster.BowlerId;
import alley.competition.roster.TeamId;
import java.util.ArrayList;
import java.util.List;

/** Predicts the line-ups, averages and handicaps of the week that follows the given standings. */
public record NextWeekForecast(Competition competition, LeagueStandings before) {
    /** Returns a team's likely line-up for next week, with {@link BowlerId#NOBODY} in each vacant place. */
    public List<BowlerId> lineUp(TeamId team) {
        Card card = Card.fixture(before.session() + 1, null, 0, team, TeamId.NONE);
        List<CardLine> lines = LineUp.likely(competition, card, before.nextRules());
        return lines.stream().map(CardLine::bowler).toList();
    }

    /** Returns a line-up's averages and handicap for next week. For a bye, {@code opponents} is empty. */
    public TeamGame game(List<BowlerId> own, List<BowlerId> opponents) {
        return seated(own).against(opponents.isEmpty() ? null : seated(opponents), before.nextRules());
    }

    /** Whether a bowler in the line-up has no average yet, so that the handicap cannot be predicted. */
    public boolean hasNewcomer(List<BowlerId> lineUp) {
        return lineUp.stream().anyMatch(before::isNewcomer);
    }

    private TeamGame seated(List<BowlerId> lineUp) {
        List<LineUpSpot> seats = new ArrayList<>();
        for (BowlerId bowler : lineUp) {
            Score score = bowler.isSomebody() ? Score.of(0) : Score.VACANT;
            AverageAndHandicap starter = before.averageAndHandicap(bowler, List.of());
            seats.add(LineUpSpot.of(seats.size(), seats.size(), bowler, score, before.nextRules(), starter));
        }
        return new TeamGame(seats, TeamGame.State.BOWLED, 0, 0);
    }
}
