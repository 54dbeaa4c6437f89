package alley.competition;

import alley.bowling.Rules;
import alley.competition.cards.Card;
import alley.competition.cards.LaneGame;
import alley.competition.cards.Scorecard;
import alley.competition.club.Club;
import alley.competition.league.League;
import alley.competition.money.Entry;
import alley.competition.money.Fees;
import alley.competition.money.Pot;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import alley.competition.side.Entries;
import alley.competition.side.Field;
import alley.competition.side.Side;
import alley.competition.tournament.Tournament;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** The rules of one way of competing, as they hold in some week. Each format answers for itself. */
public sealed interface Format permits League, Club, Tournament {
    /** Its name in a settings file. */
    String kind();

    /** How each game is scored. */
    Rules ruleSet();

    /** Games a night. */
    int games();

    /** Whether a match takes both lanes of a pair. */
    boolean meetsOnPairs();

    /** Whether it matters who bowled a clean game. */
    default boolean notesCleanGames() {
        return false;
    }

    /** The same rules as they are in one sitting, where that decides such things as the number of games. */
    default Format during(Sitting sitting) {
        return this;
    }

    /** Whether its scores are whole games, which join the bowlers' records. */
    default boolean isOnRecord() {
        return true;
    }

    /** Whether its weeks are a season, with rules, entries and money of their own, and not the parts of one occasion. */
    default boolean hasSeason() {
        return true;
    }

    /** The week from which a member, a rule or a pot holds that comes in this one. */
    default int holdsFrom(int week) {
        return week;
    }

    /** The latest week that was bowled, or 0. One team that has pre-bowled doesn't make a week. */
    default int latestWeek(Season season) {
        int begun = 0;
        for (int week = season.competition().lastWeek(); week > 0; week--) {
            List<Scorecard> cards = season.counted(week);
            long bowled = cards.stream().filter(Scorecard::hasScores).count();
            if (bowled > 0 && 2 * bowled >= cards.size()) {
                return week;
            }
            begun = begun == 0 && bowled > 0 ? week : begun;
        }
        return begun;
    }

    /** Whether a week needs no more scores, though its cards have room for them. */
    default boolean isDecided(Season season, int week) {
        return false;
    }

    List<Side> sides();

    /** The games that a side game of some week is played on. */
    Field fieldFor(Side side, Season season, int week);

    /** The weeks whose scores count in a side game or an optional event. */
    default Collection<Integer> weeksThatCountIn(Entries.Key pot, Competition competition) {
        return List.of(pot.week());
    }

    /** The pots of its own events. */
    default List<Pot> pots(Season season) {
        return List.of();
    }

    Fees fees();

    /** The rules that publishing settles. Money is the host's own matter. */
    Format withoutFees();

    /** Whether someone belongs to it, and is not only a guest or a substitute. */
    boolean isRegular(Membership member);

    /** Who owes a week's dues. */
    default Collection<BowlerId> weeklyPayers(Season season, int week) {
        return List.of();
    }

    /** What a week's results win and cost. */
    default List<Entry> winningsAndFines(Season season, int week) {
        return List.of();
    }

    /** Resolves the cells of one week's cards. */
    List<Scorecard> count(List<Card> cards, Function<Card, List<LaneGame>> lanes, boolean published);

    /** The cards of a week that has none stored. */
    List<Card> plan(Season season, int week);

    /** A card with its own lines, and with those who are likely to bowl where it has none yet. */
    Card withLineUp(Competition competition, Card card);

    /** A card that the host has typed in, without the lines that say nothing. */
    Card tidied(Competition competition, Card card);

    /** Who of a card goes on the lanes, in order. */
    List<BowlerId> starters(Card card);

    /** What is against these rules in one week's cards. */
    List<Finding> faults(List<Scorecard> cards);

    /** The competition as it stands at the end of a week, each week under its own rules. */
    Standings standings(Season season, int week);
}
