package alley.competition.log;

import alley.competition.Competition;
import alley.competition.cards.Card;
import alley.competition.money.Entry;
import alley.competition.money.Ledger;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Member;
import alley.competition.roster.Profile;
import alley.competition.side.Entries;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One entry of a competition's log. */
public sealed interface Change {
    /** Where an edit came from. */
    enum Origin {
        HOST,
        IMPORT,
        /** What an earlier release stored, which is the first change. */
        UPGRADE
    }

    /** One action of the host, however many scores it holds. */
    record Edit(Origin origin, List<Step> steps) implements Change {
        public Edit {
            steps = List.copyOf(steps);
        }

        Competition applyTo(Competition before) {
            Competition competition = before;
            for (Step step : steps) {
                competition = step.applyTo(competition);
            }
            return competition;
        }
    }

    /** Takes back the edit with this number. */
    record Undo(int number) implements Change {}

    /** The merge with this number was a mistake. An undo passes over this too. */
    record Unmerge(int number) implements Change {}

    /** Two bowlers turned out to be one. It holds outside the competition too, so an undo here passes over it. */
    record Merge(BowlerId gone, BowlerId kept) implements Change {
        /** Of two places on the roster the earlier stays, since a misspelling is added after the real name. */
        Competition applyTo(Competition before) {
            Map<BowlerId, Member> roster = new LinkedHashMap<>();
            for (Member member : before.roster()) {
                roster.merge(
                        today(member.bowler()),
                        member.as(today(member.bowler())),
                        (first, later) -> first.with(first.profile().or(later.profile())));
            }
            Competition competition = before.withRoster(List.copyOf(roster.values()));
            for (Card card : before.cards().filter(card -> card.names(gone)).toList()) {
                competition = competition.with(card.with(card.lines().stream()
                        .map(line -> line.of(today(line.bowler())))
                        .toList()));
            }
            for (int week : before.sittings().keySet()) {
                competition = competition.withSitting(week, before.sitting(week).withIds(this::today));
            }
            for (Entries.Key key : before.entries().all().keySet()) {
                competition = competition.with(
                        competition.entries().with(key, before.entries().of(key).withIds(this::today)));
            }
            return competition.with(new Ledger(before.ledger().entries().stream()
                    .map(entry -> entry.of(today(entry.bowler())))
                    .toList()));
        }

        /** Parts the two again, given the competition as it was before the merge. What was entered since stays with the one who was kept. */
        Competition undoIn(Competition now, Competition before) {
            Competition competition = now.withRoster(parted(now, before));
            for (Card card : now.cards().filter(card -> card.names(kept)).toList()) {
                Set<Long> moved = new HashSet<>();
                before.card(card.week(), card.id())
                        .ifPresent(old -> old.lines().stream()
                                .filter(line -> line.bowler().equals(gone))
                                .forEach(line -> moved.add(line.id())));
                competition = competition.with(card.with(card.lines().stream()
                        .map(line -> line.bowler().equals(kept) && moved.contains(line.id()) ? line.of(gone) : line)
                        .toList()));
            }
            for (int week : before.sittings().keySet()) {
                competition = competition.withSitting(
                        week, now.sitting(week).restored(Set.of(gone, kept), before.sitting(week), this::today));
            }
            for (Entries.Key key : before.entries().all().keySet()) {
                if (now.entries().of(key).equals(before.entries().of(key).withIds(this::today))) {
                    competition = competition.with(
                            competition.entries().with(key, before.entries().of(key)));
                }
            }
            Set<Entry> standing = Set.copyOf(now.ledger().entries());
            List<Entry> theirs = before.ledger().entries().stream()
                    .filter(entry -> entry.bowler().equals(gone) && standing.contains(entry.of(kept)))
                    .toList();
            return competition.with(now.ledger().changed(theirs, List.of()));
        }

        /** The place that stayed goes back to whose it was, as it is now, and the other comes back as it was. */
        private List<Member> parted(Competition now, Competition before) {
            List<Member> both = before.roster().stream()
                    .filter(member -> today(member.bowler()).equals(kept))
                    .toList();
            List<Member> roster = new ArrayList<>(now.roster());
            if (!both.isEmpty()) {
                roster.replaceAll(member ->
                        member.bowler().equals(kept) ? member.as(both.get(0).bowler()) : member);
            }
            if (both.size() > 1) {
                Profile first = both.get(0).profile();
                roster.replaceAll(member -> member.bowler().equals(both.get(0).bowler())
                                && member.profile().equals(first.or(both.get(1).profile()))
                        ? member.with(first)
                        : member);
                roster.add(Math.min(before.roster().indexOf(both.get(1)), roster.size()), both.get(1));
            }

            return roster;
        }

        private BowlerId today(BowlerId bowler) {
            return bowler.equals(gone) ? kept : bowler;
        }
    }
}
