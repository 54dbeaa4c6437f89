package alley.competition;

import alley.competition.cards.Card;
import alley.competition.cards.Line;
import alley.competition.cards.Scorecard;
import alley.competition.money.Entry;
import alley.competition.money.MoneyChange;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Entrant;
import alley.competition.roster.Membership;
import alley.competition.roster.Profile;
import alley.competition.settings.Setting;
import alley.competition.settings.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A change that the host must confirm: to a published week, to a side game whose scores are in, or to a prize fund that is shared out.
 *
 * @param firstWeek the earliest week that it changes
 * @param closedPot the name of the side game or optional event that it changes, or empty
 */
public record Amendment(Season before, Season after, int firstWeek, Subject subject, String closedPot) {
    public enum Subject {
        PUBLISHED_WEEK,
        CLOSED_POT,
        SHARED_FUND
    }

    /** A place, or a score, that is no longer the same. One who is in only one of the tables has no other placing. */
    public record Move(int week, Entrant entrant, Standings.@Nullable Placing was, Standings.@Nullable Placing now) {}

    /** It is empty if the change leaves all that is settled as it was. Names are only labels, and amend nothing. */
    public static Optional<Amendment> between(Season before, Season after) {
        Optional<Amendment> ofPot = ClosedPots.firstChanged(before, after);
        int lastWeek = Math.min(
                lastPublished(before, after), ofPot.map(Amendment::firstWeek).orElse(Competition.MOST_WEEKS));
        for (int week = 1; week <= lastWeek; week++) {
            if (weekDiffers(before.competition(), after.competition(), week)) {
                return Optional.of(new Amendment(before, after, week, Subject.PUBLISHED_WEEK, ""));
            }
        }
        return ofPot.or(() -> ofSharedFund(before, after));
    }

    private static Optional<Amendment> ofSharedFund(Season before, Season after) {
        for (Entry shared : before.competition().ledger().of(Entry.Kind.FUND_SHARED)) {
            int week = shared.week();
            boolean hasOtherRules = !moneyRules(before, week).equals(moneyRules(after, week));
            if (hasOtherRules && !Billing.fundShares(before, week).equals(Billing.fundShares(after, week))) {
                return Optional.of(new Amendment(before, after, week, Subject.SHARED_FUND, ""));
            }
        }
        return Optional.empty();
    }

    private static Map<Setting, String> moneyRules(Season season, int week) {
        return season.competition()
                .format(week)
                .settings()
                .only(Setting::isAboutMoney)
                .given();
    }

    private static Settings publishedRules(Format format) {
        return format.settings().only(format::isSettledByPublishing);
    }

    private static int lastPublished(Season before, Season after) {
        return Math.min(before.competition().published(), after.competition().published());
    }

    private static boolean weekDiffers(Competition before, Competition after, int week) {
        return !publishedRules(before.format(week)).equals(publishedRules(after.format(week)))
                || !before.sitting(week).equals(after.sitting(week))
                || after.week(week).stream()
                        .anyMatch(card -> !before.division(card.team()).equals(after.division(card.team())))
                || cardsDiffer(before, after, week)
                || rosterDiffers(before, after, week);
    }

    private static boolean cardsDiffer(Competition before, Competition after, int week) {
        return !before.week(week).equals(after.week(week))
                && !settled(before, week).equals(settled(after, week));
    }

    /** Each card with the scores that count, and without where they came from. */
    private static List<Card> settled(Competition competition, int week) {
        List<Card> cards = new ArrayList<>();
        for (Scorecard card : new Season(competition, Map.of()).counted(week)) {
            List<Line> lines = card.rows().stream()
                    .map(row -> new Line(0, row.bowler(), row.scores(), List.of()))
                    .toList();
            cards.add(card.card().linked(null).with(lines));
        }
        return cards;
    }

    /** Someone who only comes onto the roster, or goes off it, changes no week in which they did not bowl. */
    private static boolean rosterDiffers(Competition before, Competition after, int week) {
        if (before.roster().equals(after.roster()) && !hasDays(after)) {
            return false;
        }
        Map<BowlerId, Membership> was = before.rosterIn(week);
        Map<BowlerId, Membership> now = after.rosterIn(week);
        Set<BowlerId> concerned = new HashSet<>(was.keySet());
        concerned.retainAll(now.keySet());
        after.week(week).forEach(card -> card.lines().forEach(line -> concerned.add(line.bowler())));
        Map<BowlerId, Profile> were = before.profiles();
        Map<BowlerId, Profile> are = after.profiles();
        return concerned.stream()
                .anyMatch(bowler -> were.getOrDefault(bowler, Profile.NONE).gender()
                                != are.getOrDefault(bowler, Profile.NONE).gender()
                        || !was.getOrDefault(bowler, Membership.OUTSIDER)
                                .equals(now.getOrDefault(bowler, Membership.OUTSIDER)));
    }

    /** A membership that begins on a day moves with the weeks' dates. */
    private static boolean hasDays(Competition competition) {
        return competition.roster().stream()
                .flatMap(member -> member.memberships().entries().stream())
                .anyMatch(entry -> entry.since().day() != null);
    }

    /** What moves in the first week that it changes, and in the latest that is published. */
    public List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        int lastWeek = lastPublished(before, after);
        for (int week :
                new TreeSet<>(List.of(firstWeek, lastWeek)).subSet(firstWeek, Math.max(firstWeek, lastWeek + 1))) {
            Map<Entrant, Standings.Placing> was = placings(before, week);
            for (Standings.Placing now : placings(after, week).values()) {
                Standings.Placing old = was.remove(now.entrant());
                if (!now.equals(old)) {
                    moves.add(new Move(week, now.entrant(), old, now));
                }
            }
            was.values().forEach(old -> moves.add(new Move(week, old.entrant(), old, null)));
        }
        return moves;
    }

    /** Every charge and prize that it changes, in the weeks that have been bowled. */
    public List<MoneyChange> money() {
        int lastWeek = Math.max(firstWeek, Math.max(lastBilled(before), lastBilled(after)));
        return MoneyChange.between(Billing.upTo(before, lastWeek), Billing.upTo(after, lastWeek));
    }

    private static int lastBilled(Season season) {
        Competition competition = season.competition();
        return Math.max(
                season.latestWeek(),
                Math.max(competition.published(), competition.ledger().lastWeek()));
    }

    private static Map<Entrant, Standings.Placing> placings(Season season, int week) {
        Map<Entrant, Standings.Placing> placings = new LinkedHashMap<>();
        season.standings(week).placings().forEach(each -> placings.put(each.entrant(), each));
        return placings;
    }
}
