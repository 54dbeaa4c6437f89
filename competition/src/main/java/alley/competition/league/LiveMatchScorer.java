package alley.competition.league;

import alley.bowling.Match;
import alley.bowling.Team;
import alley.competition.cards.Card;
import alley.competition.cards.CardRow;
import alley.competition.cards.Cell;
import alley.competition.cards.LaneSeries;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.core.LiveScore;
import alley.competition.figures.AverageAndHandicap;
import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Scores a league match while it is being bowled, with the same arithmetic as the {@link Recap}. */
record LiveMatchScorer(LeagueStandings before, LaneSeries lanes) {
    LiveScore score(List<Match> matches, List<Scorecard> cards) {
        int games = matches.size();
        Map<BowlerId, AverageAndHandicap> known = new HashMap<>();
        Function<BowlerId, AverageAndHandicap> starters =
                bowler -> known.computeIfAbsent(bowler, same -> averageAndHandicap(bowler, cards));
        List<Recap> recaps = Recap.of(cards, games, before.nextRules(), starters);
        ToIntFunction<LaneSeries.LineSummary> handicap =
                line -> starters.apply(line.owner()).handicap();
        List<Match> scored = new ArrayList<>();
        for (Match match : lanes.withHandicaps(matches, handicap)) {
            scored.add(withAllowances(match, scored.size(), recaps));
        }
        return new LiveScore(
                scored, recaps.stream().map(recap -> liveTeam(recap, games - 1)).toList());
    }

    /** A newcomer's average comes from finished or typed games. During the first game it is the vacancy score. */
    private AverageAndHandicap averageAndHandicap(BowlerId bowler, List<Scorecard> cards) {
        List<Integer> games = new ArrayList<>();
        boolean bowling = false;
        List<CardRow> rows =
                cards.stream().flatMap(card -> card.rows().stream()).toList();
        for (CardRow row : rows) {
            for (int game = 0; row.bowler().equals(bowler) && game < row.cells().size(); game++) {
                Cell cell = row.cells().get(game);
                boolean underWay = isUnderWay(cell, game);
                if (cell.counted().isBowled() && !underWay) {
                    games.add(cell.counted().pins());
                }
                bowling |= underWay;
            }
        }
        if (games.isEmpty() && bowling) {
            games.add(before.nextRules().settings().number(LeagueSettings.VACANCY_SCORE));
        }
        return before.averageAndHandicap(bowler, games);
    }

    private boolean isUnderWay(Cell cell, int game) {
        if (cell.isTyped() || cell.player() < 0 || game >= lanes.games().size()) {
            return false;
        }
        List<LaneSeries.LineSummary> lines = lanes.games().get(game).lines();
        return cell.player() < lines.size() && !lines.get(cell.player()).finished();
    }

    /** Makes each team's total on the scoreboard match its card, with blinds, typed scores and team handicap. */
    private static Match withAllowances(Match match, int game, List<Recap> recaps) {
        Match scored = match;
        for (Recap recap : recaps) {
            Card.SeriesLink link = recap.card().link();
            TeamGame part = recap.games().get(game);
            for (Team team : match.teams()) {
                if (link != null && link.side().equals(team.name()) && !part.isPending()) {
                    scored = scored.withAllowance(team.name(), part.scratch() - team.scratch(), part.handicap());
                }
            }
        }
        return scored;
    }

    private LiveScore.LiveTeam liveTeam(Recap recap, int game) {
        List<LiveScore.Blind> blind = new ArrayList<>();
        List<BowlerId> provisional = new ArrayList<>();
        for (LineUpSpot spot : recap.games().get(game).seats()) {
            if (spot.score().isBlind()) {
                blind.add(new LiveScore.Blind(spot.bowler(), spot.score().kind(), spot.pins()));
            } else if (before.nextRules().hasHandicap() && before.isNewcomer(spot.bowler())) {
                provisional.add(spot.bowler());
            }
        }
        Map<BowlerId, Score> overruled = new LinkedHashMap<>();
        for (CardRow row : recap.scores().rows()) {
            Cell cell = row.cells().get(game);
            if (cell.lanes().isPresent() && !cell.lanes().equals(cell.counted())) {
                overruled.put(row.bowler(), cell.counted());
            }
        }
        return new LiveScore.LiveTeam(recap.card(), recap.points(), blind, overruled, provisional);
    }
}
