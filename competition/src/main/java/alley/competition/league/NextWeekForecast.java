package alley.competition.league;

import alley.competition.cards.Card;
import alley.competition.cards.CardLine;
import alley.competition.cards.Score;
import alley.competition.core.Competition;
import alley.competition.roster.BowlerId;
import alley.competition.roster.TeamId;
import java.util.ArrayList;
import java.util.List;

/** What is known of the night after some standings, before it is bowled. */
public record NextWeekForecast(Competition competition, LeagueStandings before) {
    /** A team's regular line-up for the next night, with nobody in a vacant place. */
    public List<BowlerId> lineUp(TeamId team) {
        return LineUp.likely(
                        competition, Card.fixture(before.session() + 1, null, 0, team, TeamId.NONE), before.nextRules())
                .stream()
                .map(CardLine::bowler)
                .toList();
    }

    /** The averages and the handicap of a line-up on the next night, against another that is empty on a bye. */
    public TeamGame game(List<BowlerId> own, List<BowlerId> opponents) {
        return seated(own).against(opponents.isEmpty() ? null : seated(opponents), before.nextRules());
    }

    /** Whether someone in a line-up gets their average only on the night, so that no forecast can be right. */
    public boolean hasNewcomer(List<BowlerId> lineUp) {
        return lineUp.stream()
                .anyMatch(bowler -> bowler.isSomebody()
                        && !before.averageAndHandicap(bowler, List.of())
                                .average()
                                .exists());
    }

    private TeamGame seated(List<BowlerId> lineUp) {
        List<LineUpSpot> seats = new ArrayList<>();
        for (BowlerId bowler : lineUp) {
            seats.add(LineUpSpot.of(
                    seats.size(),
                    seats.size(),
                    bowler,
                    bowler.isSomebody() ? Score.of(0) : Score.VACANT,
                    before.nextRules(),
                    before.averageAndHandicap(bowler, List.of())));
        }
        return new TeamGame(seats, TeamGame.State.BOWLED, 0, 0);
    }
}
