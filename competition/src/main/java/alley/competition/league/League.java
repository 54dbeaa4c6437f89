package alley.competition.league;

import alley.bowling.Rules;
import alley.competition.Competition;
import alley.competition.Finding;
import alley.competition.Format;
import alley.competition.Season;
import alley.competition.cards.Card;
import alley.competition.cards.Counting;
import alley.competition.cards.LaneGame;
import alley.competition.cards.Line;
import alley.competition.cards.Scorecard;
import alley.competition.figures.Averaging;
import alley.competition.figures.Handicap;
import alley.competition.figures.Highs;
import alley.competition.money.Fees;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import alley.competition.roster.TeamId;
import alley.competition.side.Field;
import alley.competition.side.Side;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rules of a league of teams.
 *
 * @param legalLineUp with fewer present, a team forfeits the game
 * @param splitAfter the weeks after which points restart
 * @param rollOffs the weeks in which the winners of the season's parts meet
 */
public record League(
        Rules ruleSet,
        int games,
        int teamSize,
        int legalLineUp,
        Averaging averaging,
        Handicap handicap,
        TeamHandicap teamHandicap,
        Missing missing,
        Points points,
        List<Integer> splitAfter,
        List<Integer> positionRounds,
        List<Integer> rollOffs,
        Highs.Lists highs,
        Letterhead letterhead,
        List<Side> sides,
        Fees fees)
        implements Format {
    public static final String KIND = "teams";

    /** A percent or a base that is not given follows the bowlers'. */
    public record TeamHandicap(Method method, OptionalInt percent, OptionalInt base) {}

    public enum Method {
        SUM_OF_BOWLERS,
        TEAM_AVERAGE,
        DIFFERENCE,
        NONE
    }

    /**
     * What stands in for those who are not there.
     *
     * @param earnWithin how far below average each bowler may be, and still earn points with no opponent
     * @param vacancyAverage what a vacancy counts as in handicaps, where that is not its score
     */
    public record Missing(int absentPenalty, int vacancy, int earnWithin, OptionalInt vacancyAverage) {}

    public record Points(double game, double series, double ownAverage, double match, double seriesMatch) {}

    public League {
        splitAfter = List.copyOf(splitAfter);
        positionRounds = List.copyOf(positionRounds);
        rollOffs = List.copyOf(rollOffs);
    }

    /** The rules of a league's week. A competition keeps one format all season. */
    public static League of(Competition competition, int week) {
        return (League) competition.format(week);
    }

    public int teamPercent() {
        return teamHandicap.percent().orElse(handicap.percent());
    }

    public int teamBase() {
        return teamHandicap.base().orElse(handicap.base() * teamSize);
    }

    /** Whether anyone can have a handicap. */
    public boolean hasHandicap() {
        return handicap.percent() > 0 || (teamPercent() > 0 && teamHandicap.method() != Method.NONE);
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public boolean meetsOnPairs() {
        return true;
    }

    /** Whether the standings decide who meets in a week. */
    public boolean goesByStandings(int week) {
        return positionRounds.contains(week) || rollOffs.contains(week);
    }

    @Override
    public League withoutFees() {
        return new League(
                ruleSet,
                games,
                teamSize,
                legalLineUp,
                averaging,
                handicap,
                teamHandicap,
                missing,
                points,
                splitAfter,
                positionRounds,
                rollOffs,
                highs,
                letterhead,
                sides,
                Fees.NONE);
    }

    @Override
    public boolean isRegular(Membership member) {
        return member.team().isTeam() && !member.left();
    }

    /** A team's members on its card pay for its places, and where a substitute has one, so does whoever usually has it. A roll-off is free. */
    @Override
    public Collection<BowlerId> weeklyPayers(Season season, int week) {
        Map<BowlerId, Membership> roster = season.competition().rosterIn(week);
        List<BowlerId> payers = new ArrayList<>();
        for (Card card :
                rollOffs.contains(week) ? List.<Card>of() : season.competition().week(week)) {
            Stream.concat(card.lines().stream(), LineUp.likely(season.competition(), card, this).stream())
                    .map(Line::bowler)
                    .distinct()
                    .filter(bowler -> roster.getOrDefault(bowler, Membership.OUTSIDER)
                            .team()
                            .equals(card.team()))
                    .limit(teamSize)
                    .forEach(payers::add);
        }
        return payers;
    }

    @Override
    public Field fieldFor(Side side, Season season, int week) {
        Map<BowlerId, Integer> handicaps = new HashMap<>();
        for (Recap recap : ((LeagueStandings) season.standings(week)).recaps()) {
            IntStream.range(0, recap.starters().size())
                    .forEach(row -> handicaps.put(
                            recap.scores().rows().get(row).bowler(),
                            recap.starters().get(row).handicap()));
        }
        return season.fieldIn(week, bowler -> handicaps.getOrDefault(bowler, 0), ruleSet.perfectScore());
    }

    @Override
    public List<Scorecard> count(List<Card> cards, Function<Card, List<LaneGame>> lanes, boolean published) {
        Counting counting = new Counting(games, OptionalInt.of(teamSize), published);
        return cards.stream().map(card -> counting.of(card, lanes.apply(card))).toList();
    }

    @Override
    public List<Card> plan(Season season, int week) {
        if (rollOffs.contains(week)) {
            return Fixtures.rollOff(season, week);
        }
        return positionRounds.contains(week) ? Fixtures.positionRound(season, week) : List.of();
    }

    @Override
    public Card withLineUp(Competition competition, Card card) {
        return card.lines().isEmpty() ? card.with(LineUp.likely(competition, card, this)) : card;
    }

    /** An empty line among the first keeps its position for whoever is named on it next. */
    @Override
    public Card tidied(Competition competition, Card card) {
        List<Line> lines = new ArrayList<>();
        for (Line line : card.lines()) {
            if (lines.size() < teamSize || line.bowler().isSomebody() || !line.isBlank()) {
                lines.add(line);
            }
        }
        return card.with(lines);
    }

    @Override
    public List<BowlerId> starters(Card card) {
        return LineUp.starters(card, this);
    }

    @Override
    public List<Finding> faults(List<Scorecard> cards) {
        Map<TeamId, TeamId> opponents = new HashMap<>();
        cards.forEach(each -> opponents.put(each.card().team(), each.card().opponent()));
        List<Finding> faults = new ArrayList<>();
        for (Scorecard each : cards) {
            Card card = each.card();
            if (card.opponent().isTeam()
                    && (card.opponent().equals(card.team()) || !card.team().equals(opponents.get(card.opponent())))) {
                faults.add(Finding.of(Finding.Kind.NOT_MUTUAL, card, BowlerId.NOBODY, 0));
            }
            faults.addAll(Finding.inRows(each));
            faults.addAll(Finding.twiceIn(List.of(each)));
            for (int game = 0; game < games; game++) {
                if (each.scoresGiven(game) > teamSize) {
                    faults.add(Finding.of(Finding.Kind.TOO_MANY_BOWLERS, card, BowlerId.NOBODY, game + 1));
                }
            }
        }
        return faults;
    }

    @Override
    public LeagueStandings standings(Season season, int week) {
        return new LeagueStandings(season, week);
    }
}
