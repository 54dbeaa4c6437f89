package alley.competition.log;

import alley.competition.Competition;
import alley.competition.cards.Card;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Member;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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

    /** Two bowlers turned out to be one. It holds outside the competition too, so an undo here passes over it. */
    record Merge(BowlerId gone, BowlerId kept) implements Change {
        /** Of two places on the roster the earlier stays, since a misspelling is added after the real name. */
        Competition applyTo(Competition before) {
            Map<BowlerId, Member> roster = new LinkedHashMap<>();
            for (Member member : before.roster()) {
                roster.putIfAbsent(today(member.bowler()), new Member(today(member.bowler()), member.memberships()));
            }
            Competition competition = before.withRoster(List.copyOf(roster.values()));
            for (Card card : before.cards().filter(card -> card.names(gone)).toList()) {
                competition = competition.with(card.with(card.lines().stream()
                        .map(line -> line.of(today(line.bowler())))
                        .toList()));
            }
            return competition;
        }

        private BowlerId today(BowlerId bowler) {
            return bowler.equals(gone) ? kept : bowler;
        }
    }
}
