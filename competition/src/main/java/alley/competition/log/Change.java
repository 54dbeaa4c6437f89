package alley.competition.log;

import alley.competition.cards.Card;
import alley.competition.core.Competition;
import alley.competition.money.Ledger;
import alley.competition.money.LedgerLine;
import alley.competition.roster.BowlerId;
import alley.competition.sidegames.PotEntrants;
import alley.competition.sidegames.PotEntries;
import java.util.HashSet;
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
        UPGRADE,
        /** One season's handover to the next. It is written in two logs, so an undo in one of them can't take it back. */
        NEXT_SEASON;

        boolean canBeUndone() {
            return this == HOST || this == IMPORT;
        }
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

    /**
     * Two bowlers turned out to be one. It holds outside the competition too, so an undo here passes over it.
     *
     * @param byRosterOrder true in a merge that release 1.1.0 stored, which kept whichever of the two came first on the roster
     */
    record Merge(BowlerId gone, BowlerId kept, boolean byRosterOrder) implements Change {
        public Merge(BowlerId gone, BowlerId kept) {
            this(gone, kept, false);
        }

        public Competition applyTo(Competition before) {
            Competition competition = before.withRoster(new RosterMerge(this, before).merged());
            for (Card card : before.cards().filter(card -> card.names(gone)).toList()) {
                competition = competition.with(card.with(card.lines().stream()
                        .map(line -> line.of(today(line.bowler())))
                        .toList()));
            }
            for (int session : before.detailsBySession().keySet()) {
                competition =
                        competition.withDetails(session, before.details(session).withIds(this::today));
            }
            for (PotEntries.PotKey key : before.entries().all().keySet()) {
                competition = competition.with(
                        competition.entries().with(key, before.entries().of(key).withIds(this::today)));
            }
            return competition.with(new Ledger(before.ledger().entries().stream()
                    .map(entry -> entry.of(today(entry.bowler())))
                    .toList()));
        }

        /** Parts the two again, given the competition as it was before the merge. What was entered since stays with the one who was kept. */
        Competition undoIn(Competition now, Competition before) {
            Competition competition = now.withRoster(new RosterMerge(this, before).parted(now.roster()));
            for (Card card : now.cards().filter(card -> card.names(kept)).toList()) {
                Set<Long> moved = new HashSet<>();
                before.card(card.session(), card.id())
                        .ifPresent(old -> old.lines().stream()
                                .filter(line -> line.bowler().equals(gone))
                                .forEach(line -> moved.add(line.id())));
                competition = competition.with(card.with(card.lines().stream()
                        .map(line -> line.bowler().equals(kept) && moved.contains(line.id()) ? line.of(gone) : line)
                        .toList()));
            }
            for (int session : before.detailsBySession().keySet()) {
                competition = competition.withDetails(
                        session,
                        now.details(session).restored(Set.of(gone, kept), before.details(session), this::today));
            }
            for (PotEntries.PotKey key : before.entries().all().keySet()) {
                competition = competition.with(competition
                        .entries()
                        .with(
                                key,
                                parted(now.entries().of(key), before.entries().of(key))));
            }
            Set<LedgerLine> standing = Set.copyOf(now.ledger().entries());
            List<LedgerLine> theirs = before.ledger().entries().stream()
                    .filter(entry -> entry.bowler().equals(gone) && standing.contains(entry.of(kept)))
                    .toList();
            return competition.with(now.ledger().changed(theirs, List.of()));
        }

        /** Each gets their own entries back, unless those or the draw have changed since. */
        private PotEntrants parted(PotEntrants now, PotEntrants before) {
            PotEntrants merged = before.withIds(this::today);
            // Release 1.1.0 gave entries back only if nobody's had changed, and what it stored must keep its result.
            boolean isUnchanged = byRosterOrder
                    ? now.equals(merged)
                    : now.countOf(kept) == merged.countOf(kept) && now.draw().equals(merged.draw());
            if (!isUnchanged) {
                return now;
            }
            return new PotEntrants(now.counts(), before.draw())
                    .with(Map.of(gone, before.countOf(gone), kept, before.countOf(kept)));
        }

        private BowlerId today(BowlerId bowler) {
            return bowler.equals(gone) ? kept : bowler;
        }
    }
}
