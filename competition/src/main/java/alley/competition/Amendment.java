package alley.competition;

import alley.competition.cards.Card;
import alley.competition.cards.Line;
import alley.competition.cards.Scorecard;
import alley.competition.money.Pot;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Entrant;
import alley.competition.roster.Membership;
import alley.competition.roster.Profile;
import alley.competition.side.Entries;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A change to what was published.
 *
 * @param firstWeek the earliest published week that it changes
 * @param lastWeek the latest week that is published, which it may move too
 */
public record Amendment(Competition before, Competition after, int firstWeek, int lastWeek) {
    /** A place, or a score, that is no longer the same. One who is in only one of the tables has no other placing. */
    public record Move(int week, Entrant entrant, Standings.@Nullable Placing was, Standings.@Nullable Placing now) {}

    /** It is empty if the change leaves every published week as it was. Names are only labels, and amend nothing. */
    public static Optional<Amendment> between(Competition before, Competition after) {
        int lastWeek = Math.min(before.published(), after.published());
        for (int week = 1; week <= lastWeek; week++) {
            if (!before.format(week).withoutFees().equals(after.format(week).withoutFees())
                    || !before.sitting(week).equals(after.sitting(week))
                    || after.week(week).stream()
                            .anyMatch(card -> !before.division(card.team()).equals(after.division(card.team())))
                    || entriesDiffer(before, after, week)
                    || cardsDiffer(before, after, week)
                    || rosterDiffers(before, after, week)) {
                return Optional.of(new Amendment(before, after, week, lastWeek));
            }
        }
        return Optional.empty();
    }

    /** A tournament goes on taking entries after its first squads are published, from those who were not in them. */
    private static boolean entriesDiffer(Competition before, Competition after, int week) {
        boolean hasSeason = after.format(week).hasSeason();
        for (Entries.Key key : before.entries().changedKeys(after.entries())) {
            Set<BowlerId> changed =
                    after.entries().of(key).changedFrom(before.entries().of(key));
            Stream<BowlerId> bowlers = after.week(week).stream()
                    .flatMap(card -> card.lines().stream())
                    .map(Line::bowler);
            if (hasSeason ? key.week() == week : bowlers.anyMatch(bowler -> changed.contains(bowler))) {
                return true;
            }
        }
        return false;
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
        for (int week : new TreeSet<>(List.of(firstWeek, lastWeek))) {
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

    /** What each bowler wins in the pots that it may change, before it or after it. */
    public Map<BowlerId, Long> prizes(Competition competition) {
        Map<BowlerId, Long> prizes = new LinkedHashMap<>();
        for (Pot pot :
                new Season(competition, Map.of()).pots(competition.format(1).holdsFrom(firstWeek))) {
            pot.prizes().forEach((bowler, amount) -> prizes.merge(bowler, amount, Long::sum));
        }
        return prizes;
    }

    private static Map<Entrant, Standings.Placing> placings(Competition competition, int week) {
        Map<Entrant, Standings.Placing> placings = new LinkedHashMap<>();
        new Season(competition, Map.of())
                .standings(week)
                .placings()
                .forEach(each -> placings.put(each.entrant(), each));
        return placings;
    }
}
