package alley.competition.league;

import static java.util.Comparator.comparingDouble;

import alley.bowling.Match;
import alley.competition.Competition;
import alley.competition.Finding;
import alley.competition.LiveScore;
import alley.competition.Season;
import alley.competition.Standings;
import alley.competition.cards.LaneSeries;
import alley.competition.cards.Row;
import alley.competition.cards.Scorecard;
import alley.competition.figures.Average;
import alley.competition.figures.BowlerSeason;
import alley.competition.figures.BowlerStanding;
import alley.competition.figures.Highs;
import alley.competition.figures.Ranking;
import alley.competition.figures.Starter;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import alley.competition.roster.TeamId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;

/** A league at the end of a week: a fold over its weeks, from the first on. */
public final class LeagueStandings implements Standings {
    private final int week;
    private final League rules;
    private final Map<BowlerId, Membership> roster;
    private final Night next;
    private final Map<BowlerId, BowlerSeason> bowlers = new LinkedHashMap<>();
    private final Map<TeamId, TeamSeason> teams = new LinkedHashMap<>();
    private List<Recap> recaps = List.of();
    private int nights;
    private int pointsSince = 1;

    /** What holds on one night. */
    private record Night(League rules, Map<BowlerId, Membership> roster) {
        static Night of(Competition competition, int week) {
            return new Night(League.of(competition, week), competition.rosterIn(week));
        }
    }

    LeagueStandings(Season season, int week) {
        Competition competition = season.competition();
        this.week = week;
        this.rules = League.of(competition, week);
        this.roster = competition.rosterIn(week);
        this.next = Night.of(competition, week + 1);
        for (int each = 1; each <= week; each++) {
            Night night = Night.of(competition, each);
            if (night.rules().splitAfter().contains(each - 1)) {
                teams.replaceAll((id, team) -> team.restarted());
                pointsSince = each;
            }
            bowl(season.counted(each), night);
        }
        if (teams.isEmpty()) {
            roster.values().stream()
                    .map(Membership::team)
                    .filter(TeamId::isTeam)
                    .forEach(team -> teams.put(team, TeamSeason.start(team)));
        }
    }

    private void bowl(List<Scorecard> cards, Night night) {
        Map<BowlerId, List<List<Integer>>> bowled = seriesOf(cards);
        Map<BowlerId, Starter> tonight = new HashMap<>();
        bowled.forEach((bowler, series) -> tonight.put(
                bowler, starter(bowler, series.stream().flatMap(List::stream).toList(), night)));
        Function<BowlerId, Starter> starters =
                bowler -> tonight.computeIfAbsent(bowler, same -> starter(bowler, List.of(), night));
        recaps = Recap.of(cards, night.rules().games(), night.rules(), starters);
        for (Recap recap : recaps) {
            TeamId team = recap.card().team();
            teams.put(team, teams.getOrDefault(team, TeamSeason.start(team)).after(recap));
        }
        bowled.forEach((bowler, series) -> {
            int handicap = starters.apply(bowler).handicap();
            bowlers.put(bowler, seasonOf(bowler).after(series, night.rules().games(), pins -> pins + handicap));
        });
        nights += bowled.isEmpty() ? 0 : 1;
    }

    /** Each bowler's games, for each row that they have. */
    private static Map<BowlerId, List<List<Integer>>> seriesOf(List<Scorecard> cards) {
        Map<BowlerId, List<List<Integer>>> bowled = new LinkedHashMap<>();
        for (Scorecard card : cards) {
            for (Row row : card.rows()) {
                List<Integer> games = row.bowled();
                if (!games.isEmpty()) {
                    bowled.computeIfAbsent(row.bowler(), same -> new ArrayList<>())
                            .add(games);
                }
            }
        }
        return bowled;
    }

    private BowlerSeason seasonOf(BowlerId bowler) {
        return bowlers.getOrDefault(bowler, BowlerSeason.START);
    }

    @Override
    public Starter starter(BowlerId bowler, List<Integer> thatNight) {
        return starter(bowler, thatNight, next);
    }

    /** Someone with no average has no handicap. */
    private Starter starter(BowlerId bowler, List<Integer> thatNight, Night night) {
        OptionalInt entering =
                night.roster().getOrDefault(bowler, Membership.OUTSIDER).entering();
        Average known = night.rules().averaging().of(seasonOf(bowler), entering);
        Average average = known.exists() ? known : Average.ofFirstNight(thatNight);
        return new Starter(average, average.exists() ? night.rules().handicap().of(average.value()) : 0);
    }

    @Override
    public int week() {
        return week;
    }

    @Override
    public int nights() {
        return nights;
    }

    public League rules() {
        return rules;
    }

    public League nextRules() {
        return next.rules();
    }

    /** The week in which points last restarted, or 1. */
    public int pointsSince() {
        return pointsSince;
    }

    /** That week's results, by lane. */
    public List<Recap> recaps() {
        return recaps;
    }

    /** By points, and then by pins with handicap. */
    public List<TeamSeason> teams() {
        return Ranking.of(
                teams.values(),
                comparingDouble(TeamSeason::points)
                        .thenComparingInt(TeamSeason::totalPins)
                        .reversed(),
                TeamSeason::placed);
    }

    @Override
    public List<Placing> placings() {
        return teams().stream()
                .map(team -> new Placing(team.team(), team.place(), team.points()))
                .toList();
    }

    /** In the roster's order, and then anyone else who has bowled. */
    @Override
    public List<BowlerStanding> bowlers() {
        Set<BowlerId> all = new LinkedHashSet<>(roster.keySet());
        all.addAll(bowlers.keySet());
        return all.stream()
                .map(bowler -> new BowlerStanding(
                        bowler,
                        roster.getOrDefault(bowler, Membership.OUTSIDER),
                        seasonOf(bowler),
                        starter(bowler, List.of())))
                .toList();
    }

    @Override
    public List<Highs> highs() {
        List<Highs.Contender> contenders = teams().stream()
                .map(team -> new Highs.Contender(team.team(), team.bests(), team.games()))
                .toList();
        return Highs.of(bowlers(), contenders, rules.hasHandicap(), rules.minimums());
    }

    @Override
    public List<Finding> missing() {
        return recaps.stream().flatMap(recap -> recap.missing(rules).stream()).toList();
    }

    @Override
    public LiveScore score(List<Match> games, LaneSeries lanes, List<Scorecard> cards) {
        return new LiveMatch(this, lanes).score(games, cards);
    }
}
