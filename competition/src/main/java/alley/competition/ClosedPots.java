package alley.competition;

import alley.competition.cards.Score;
import alley.competition.money.Pot;
import alley.competition.roster.BowlerId;
import alley.competition.side.Entered;
import alley.competition.side.Entries;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * A side game's entries, draw and rules close once a score that counts in it is in, because whoever changes them then knows
 * who gains. In a tournament they close squad by squad, so that those of a later squad can still enter.
 */
record ClosedPots(Season before, Season after) {
    /** The amendment that a change makes to the earliest closed side game or optional event, if it changes any. */
    static Optional<Amendment> firstChanged(Season before, Season after) {
        Competition was = before.competition();
        Competition now = after.competition();
        if (was.entries().equals(now.entries()) && was.formats().equals(now.formats())) {
            return Optional.empty();
        }
        for (Entries.Key key : was.entries().keysWith(now.entries())) {
            OptionalInt week = new ClosedPots(before, after).weekThatClosed(key);
            if (week.isPresent()) {
                return Optional.of(
                        new Amendment(before, after, week.getAsInt(), Amendment.Subject.CLOSED_POT, key.name()));
            }
        }
        return Optional.empty();
    }

    /** It is empty if the pot is unchanged, or still open to those whom the change affects. */
    private OptionalInt weekThatClosed(Entries.Key key) {
        Entered was = before.competition().entries().of(key);
        Entered now = after.competition().entries().of(key);
        Set<BowlerId> entrants = new HashSet<>(was.counts().keySet());
        entrants.addAll(now.counts().keySet());
        boolean affectsEveryone = !rules(before, key).equals(rules(after, key))
                || was.draw().isPresent() != now.draw().isPresent();
        Set<BowlerId> affected = affectsEveryone ? entrants : now.changedFrom(was);
        if (affected.isEmpty()) {
            return OptionalInt.empty();
        }
        SortedSet<Integer> weeks = new TreeSet<>();
        for (Season state : List.of(before, after)) {
            weeks.addAll(state.competition().format(key.week()).weeksThatClose(key, affected, before));
        }
        for (int week : weeks) {
            if (hasBegun(before, week, entrants) && hasBegun(after, week, entrants)) {
                return OptionalInt.of(week);
            }
        }
        boolean movesAPrize =
                !prizes(after, key).entrySet().containsAll(prizes(before, key).entrySet());
        return movesAPrize ? OptionalInt.of(key.week()) : OptionalInt.empty();
    }

    /** A side game's own rules, and how its prizes are rounded. */
    private static List<Object> rules(Season season, Entries.Key key) {
        Format format = season.competition().format(key.week());
        return List.of(
                format.sides().stream()
                        .filter(side -> side.name().equals(key.name()))
                        .toList(),
                format.fees().sharing());
    }

    private static boolean hasBegun(Season season, int week, Set<BowlerId> entrants) {
        Map<BowlerId, List<Score>> scores = season.scoresIn(week);
        scores.keySet().retainAll(entrants);
        return week <= season.competition().published()
                || scores.values().stream().flatMap(List::stream).anyMatch(Score::isPresent);
    }

    private static Map<BowlerId, Long> prizes(Season season, Entries.Key key) {
        Map<BowlerId, Long> prizes = new HashMap<>();
        for (Pot pot : season.pots(key.week())) {
            if (pot.name().equals(key.name())) {
                prizes.putAll(pot.prizes());
            }
        }
        prizes.values().removeIf(prize -> prize == 0);
        return prizes;
    }
}
