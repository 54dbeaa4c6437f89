package alley.competition.club;

import alley.bowling.Rules;
import alley.competition.Competition;
import alley.competition.Finding;
import alley.competition.Format;
import alley.competition.Season;
import alley.competition.cards.Card;
import alley.competition.cards.LaneGame;
import alley.competition.cards.Line;
import alley.competition.cards.OwnGames;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.figures.Highs;
import alley.competition.money.Entry;
import alley.competition.money.Fees;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import alley.competition.side.Field;
import alley.competition.side.Side;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The rules of a club, which ranks its bowlers each night.
 *
 * @param cap the highest game with handicap
 * @param countsExtraNights whether the games of extra nights are in its averages and highs
 */
public record Club(
        Rules ruleSet,
        int games,
        int cap,
        Order order,
        Marks marks,
        boolean countsExtraNights,
        Highs.Lists highs,
        List<Side> sides,
        Fees fees)
        implements Format {
    public static final String KIND = "club";

    /** How a night is ranked. */
    public record Order(boolean byDifference, boolean largerGapWins) {}

    /**
     * What earns an award or a fine.
     *
     * @param menRise the pins a game above the base that win the men's award, or 0 if there is none, and the women's likewise
     * @param heavyFineFrom the pins a game below the base from which the fine is the heavy one
     * @param aceAttendance the percent of regular nights that the ace must have come to
     */
    public record Marks(int menRise, int womenRise, int heavyFineFrom, int aceAttendance) {}

    /** The rules of a club's night. A competition keeps one format all season. */
    public static Club of(Competition competition, int week) {
        return (Club) competition.format(week);
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public boolean meetsOnPairs() {
        return false;
    }

    public int withHandicap(int pins, int handicap) {
        return Math.min(cap, pins + handicap);
    }

    @Override
    public boolean notesCleanGames() {
        return true;
    }

    @Override
    public Club withoutFees() {
        return new Club(ruleSet, games, cap, order, marks, countsExtraNights, highs, sides, Fees.NONE);
    }

    @Override
    public Field fieldFor(Side side, Season season, int week) {
        Map<BowlerId, Membership> roster = season.competition().rosterIn(week);
        return season.fieldIn(
                week, bowler -> roster.getOrDefault(bowler, Membership.OUTSIDER).handicap(), cap);
    }

    /** Those who came. */
    @Override
    public Collection<BowlerId> weeklyPayers(Season season, int week) {
        Map<BowlerId, List<Score>> came = season.scoresIn(week);
        came.values().removeIf(scores -> scores.stream().noneMatch(score -> score.isPresent() || score.isPending()));
        return came.keySet();
    }

    @Override
    public List<Entry> winningsAndFines(Season season, int week) {
        return NightResult.of(season, week).honours().stream()
                .map(honour -> honour.entry(week, fees.nightly()))
                .toList();
    }

    @Override
    public List<Scorecard> count(List<Card> cards, Function<Card, List<LaneGame>> lanes, boolean published) {
        return OwnGames.count(cards, lanes, games, published);
    }

    /** Until lanes are drawn, everyone is on one card. */
    @Override
    public List<Card> plan(Season season, int week) {
        return List.of(Card.ofLane(week, 1, null, 0));
    }

    @Override
    public Card withLineUp(Competition competition, Card card) {
        if (card.lane() > 0 || card.isStarted()) {
            return card;
        }
        List<Line> lines = new ArrayList<>(card.lines());
        competition.rosterIn(card.week()).forEach((bowler, member) -> {
            boolean listed =
                    card.names(bowler) || competition.week(card.week()).stream().anyMatch(each -> each.names(bowler));
            if (!listed && isRegular(member)) {
                lines.add(Line.beside(lines, bowler));
            }
        });
        return card.with(lines);
    }

    /** With no draw, a member who has no score did not come. */
    @Override
    public Card tidied(Competition competition, Card card) {
        Map<BowlerId, Membership> roster = competition.rosterIn(card.week());
        boolean drawn = card.lane() > 0 || card.isStarted();
        List<Line> lines = new ArrayList<>(card.lines());
        lines.removeIf(line -> line.isBlank()
                && (!line.bowler().isSomebody()
                        || (!drawn && isRegular(roster.getOrDefault(line.bowler(), Membership.OUTSIDER)))));
        return card.with(lines);
    }

    @Override
    public boolean isRegular(Membership member) {
        return !member.guest() && !member.left();
    }

    @Override
    public List<BowlerId> starters(Card card) {
        return OwnGames.starters(card);
    }

    @Override
    public List<Finding> faults(List<Scorecard> cards) {
        return Finding.inOwnGames(cards);
    }

    @Override
    public ClubStandings standings(Season season, int week) {
        return new ClubStandings(season, week);
    }
}
