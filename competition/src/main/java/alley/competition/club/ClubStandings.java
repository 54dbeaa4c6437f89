package alley.competition.club;

import static java.util.Comparator.comparingDouble;

import alley.bowling.Match;
import alley.competition.Finding;
import alley.competition.LiveScore;
import alley.competition.Season;
import alley.competition.Standings;
import alley.competition.cards.LaneSeries;
import alley.competition.cards.Scorecard;
import alley.competition.figures.Averaging;
import alley.competition.figures.BowlerSeason;
import alley.competition.figures.BowlerStanding;
import alley.competition.figures.Highs;
import alley.competition.figures.Starter;
import alley.competition.money.FundShare;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;

/** A club at the end of a night: a fold over its nights, from the first on. */
public final class ClubStandings implements Standings {
    private final Season season;
    private final int week;
    private final Map<BowlerId, Membership> nextRoster;
    private final Map<BowlerId, BowlerSeason> bowlers = new LinkedHashMap<>();
    private final List<NightResult> results = new ArrayList<>();
    private final Map<BowlerId, Period.Figures> attendance;

    ClubStandings(Season season, int week) {
        this.season = season;
        this.week = week;
        this.nextRoster = season.competition().rosterIn(week + 1);
        for (int each = 1; each <= week; each++) {
            bowl(NightResult.of(season, each));
        }
        this.attendance = period().members();
    }

    private void bowl(NightResult night) {
        results.add(night);
        if (night.countsInAverages()) {
            for (ClubRank rank : night.ranks().stream()
                    .filter(each -> !each.membership().guest())
                    .toList()) {
                IntUnaryOperator withHandicap = pins -> night.rules().withHandicap(pins, rank.handicap());
                bowlers.put(
                        rank.bowler(),
                        seasonOf(rank.bowler())
                                .after(List.of(rank.games()), night.rules().games(), withHandicap));
            }
        }
    }

    private BowlerSeason seasonOf(BowlerId bowler) {
        return bowlers.getOrDefault(bowler, BowlerSeason.START);
    }

    @Override
    public int week() {
        return week;
    }

    @Override
    public int nights() {
        return period().nights().size();
    }

    /** Every night so far. */
    public Period period() {
        return new Period(results);
    }

    /** A member's figures over the regular nights since they joined. */
    public Period.Figures sinceJoining(BowlerId bowler) {
        return attendance.getOrDefault(bowler, new Period.Figures(0, bowler, 0, 0, 0, 0));
    }

    @Override
    public int attendance(BowlerStanding bowler) {
        return sinceJoining(bowler.bowler()).attendance();
    }

    public Club rules() {
        return Club.of(season.competition(), week);
    }

    public NightResult night() {
        return results.isEmpty() ? NightResult.of(season, week) : results.get(results.size() - 1);
    }

    @Override
    public List<Placing> placings() {
        boolean byDifference = rules().ranksByDifference();
        return night().ranks().stream()
                .map(rank -> new Placing(rank.bowler(), rank.place(), byDifference ? rank.difference() : rank.total()))
                .toList();
    }

    /** Places go by average among those who came often enough, and each night that a member came to is a point. */
    @Override
    public List<FundShare> fundTable() {
        Period period = period();
        List<FundShare> table = new ArrayList<>();
        Map<BowlerId, Period.Figures> unplaced = period.members();
        for (Period.Figures member :
                period.byAverageWithAttendance(rules().settings().number(ClubSettings.PRIZE_ATTENDANCE))) {
            table.add(new FundShare(member.bowler(), member.place(), member.came(), List.of(member.bowler()), 0));
            unplaced.remove(member.bowler());
        }
        for (Period.Figures member : unplaced.values()) {
            if (member.games() > 0) {
                table.add(new FundShare(member.bowler(), 0, member.came(), List.of(member.bowler()), 0));
            }
        }
        return table;
    }

    /** The season table, which has no guests and goes by average. */
    @Override
    public List<BowlerStanding> bowlers() {
        List<BowlerStanding> members = new ArrayList<>();
        season.competition().rosterIn(week).forEach((bowler, member) -> {
            if (!member.guest()) {
                members.add(new BowlerStanding(bowler, member, seasonOf(bowler), starter(bowler, List.of())));
            }
        });
        members.sort(comparingDouble(each ->
                -each.season().pins() / (double) Math.max(1, each.season().games())));
        return members;
    }

    @Override
    public List<Highs> highs() {
        return Highs.of(
                bowlers(), season.competition().profiles(), List.of(), true, Highs.Lists.from(rules().settings()));
    }

    @Override
    public List<Finding> missing() {
        return season.missingOwnGames(week);
    }

    @Override
    public Starter starter(BowlerId bowler, List<Integer> thatNight) {
        Membership member = nextRoster.getOrDefault(bowler, Membership.OUTSIDER);
        return new Starter(Averaging.FROM_THE_FIRST_GAME.of(seasonOf(bowler), member.entering()), member.handicap());
    }

    /** A line's handicap shrinks as its game nears the cap. */
    @Override
    public LiveScore score(List<Match> games, LaneSeries lanes, List<Scorecard> cards) {
        Club rules = Club.of(season.competition(), week + 1);
        ToIntFunction<LaneSeries.Standing> handicap = line -> {
            int pins = line.score().pins();
            return rules.withHandicap(pins, starter(line.owner(), List.of()).handicap()) - pins;
        };
        return new LiveScore(lanes.withHandicaps(games, handicap), List.of());
    }
}
