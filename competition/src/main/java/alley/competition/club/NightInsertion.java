package alley.competition.club;

import alley.competition.Competition;
import alley.competition.Season;
import alley.competition.Sitting;
import alley.competition.cards.Card;
import alley.competition.money.Entry;
import alley.competition.money.Ledger;
import alley.competition.roster.Dated;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import alley.competition.roster.Since;
import alley.competition.side.Entered;
import alley.competition.side.Entries;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Gives a date a night of its own. Nights that have been bowled keep their numbers, and those that are only set up make room. */
public final class NightInsertion {
    private NightInsertion() {}

    /** The number that a night on this date gets. */
    private static int numberFor(Season season, LocalDate date) {
        Competition competition = season.competition();
        int last = competition.lastWeek();
        while (last > competition.published() && !hasBegun(season, last) && !isBefore(competition, last, date)) {
            last--;
        }
        return Math.max(last, competition.published()) + 1;
    }

    private static boolean hasBegun(Season season, int night) {
        return season.counted(night).stream()
                .anyMatch(card -> card.hasScores() || card.card().isStarted());
    }

    private static boolean isBefore(Competition competition, int night, LocalDate date) {
        return competition.date(night).filter(day -> day.isBefore(date)).isPresent();
    }

    /** The competition with a night on this date. A night that is set up and has no date yet is taken to be that one. */
    public static Competition withNightOn(Season season, LocalDate date) {
        int night = numberFor(season, date);
        Competition before = season.competition();
        Competition after = before.date(night).isPresent() ? withRoomAt(before, night) : before;
        List<Card> cards = after.week(night).isEmpty() ? List.of(Card.ofLane(night, 1, null, 0)) : after.week(night);
        after = after.withWeek(night, cards.stream().map(card -> card.on(date)).toList());
        for (int earlier = 1; earlier < night; earlier++) {
            if (before.date(earlier).filter(date::isBefore).isPresent()) {
                return withRosterOfItsDay(after, night, date, earlier);
            }
        }
        return after;
    }

    /** An earlier state with the nights numbered as in a later one, so that comparing them shows only what really changed. */
    public static Competition renumberedAs(Competition before, Competition after) {
        Competition renumbered = before;
        for (int night = 1; night <= renumbered.lastWeek() && renumbered.lastWeek() < after.lastWeek(); night++) {
            Optional<LocalDate> date = renumbered.date(night);
            boolean hasMovedOn = date.isPresent()
                    && !date.equals(after.date(night))
                    && IntStream.rangeClosed(night + 1, after.lastWeek())
                            .mapToObj(after::date)
                            .anyMatch(date::equals);
            renumbered = hasMovedOn ? withRoomAt(renumbered, night) : renumbered;
        }
        return renumbered;
    }

    private static Competition withRoomAt(Competition before, int night) {
        Competition after = before.withFormats(before.formats().putOffFrom(night));
        for (int week = before.lastWeek(); week >= night; week--) {
            int later = week + 1;
            after = after.withWeek(
                            later,
                            before.week(week).stream()
                                    .map(card -> card.inWeek(later))
                                    .toList())
                    .withSitting(later, before.sitting(week));
        }
        Map<Entries.Key, Entered> entries = new HashMap<>();
        before.entries()
                .all()
                .forEach((key, entered) ->
                        entries.put(key.week() < night ? key : new Entries.Key(key.week() + 1, key.name()), entered));
        List<Entry> book = new ArrayList<>(before.ledger().entries());
        book.replaceAll(line -> line.week() < night ? line : line.inWeek(line.week() + 1));
        return after.withWeek(night, List.of())
                .withSitting(night, Sitting.USUAL)
                .withRoster(before.roster().stream()
                        .map(member -> member.with(member.memberships().putOffFrom(night)))
                        .toList())
                .with(new Entries(entries))
                .with(new Ledger(book));
    }

    /**
     * A night that is numbered after later ones is still bowled on the base averages and handicaps of its own day.
     *
     * @param firstLater the first night that has a later date
     */
    private static Competition withRosterOfItsDay(Competition competition, int night, LocalDate date, int firstLater) {
        List<Member> roster = new ArrayList<>();
        for (Member member : competition.roster()) {
            Dated<Membership> all = member.memberships();
            Membership then = all.entries().get(0).value();
            for (Dated.Entry<Membership> entry : all.entries()) {
                LocalDate day = entry.since().day();
                boolean hadBegun = day == null ? entry.since().week() < firstLater : !day.isAfter(date);
                then = hadBegun ? entry.value() : then;
            }
            if (!all.in(night, competition).orElse(then).equals(then)) {
                Since next = Since.week(night + 1);
                all = all.with(next, all.at(next, competition).orElseThrow())
                        .with(Since.week(night), then)
                        .tidied(competition);
            }
            roster.add(member.with(all));
        }
        return competition.withRoster(roster);
    }
}
