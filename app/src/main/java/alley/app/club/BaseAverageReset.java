package alley.app.club;

import alley.app.competitions.CompetitionDraft;
import alley.app.competitions.RosterEditor;
import alley.app.text.Problem;
import alley.competition.club.Club;
import alley.competition.club.ClubPeriod;
import alley.competition.core.Competition;
import alley.competition.figures.Handicap;
import alley.competition.roster.Membership;
import alley.competition.roster.StartsFrom;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Sets every member's base average at once, from what they bowled in a period.
 *
 * @param leastGames with fewer in the period, a member keeps what they have
 * @param handicap how to set the handicap from the new base, if that is to be set too
 */
public record BaseAverageReset(
        LocalDate first, LocalDate last, int leastGames, Optional<Handicap> handicap, LocalDate from) {
    public void apply(CompetitionDraft draft) {
        Competition competition = draft.competition();
        ClubPeriod period = Club.of(competition, 1)
                .standings(draft.results(), competition.lastSession())
                .period()
                .between(first, last);
        List<ClubPeriod.MemberTotals> members = period.byAverage().stream()
                .filter(each -> each.games() >= leastGames)
                .toList();
        if (members.isEmpty()) {
            throw new Problem("club.no-games-then", Math.max(1, leastGames), first, last);
        }
        for (ClubPeriod.MemberTotals member : members) {
            int base = member.pins() / member.games();
            UnaryOperator<Membership> reset = old -> old.withEntering(base)
                    .withHandicap(handicap.map(rule -> rule.of(base)).orElse(old.handicap()));
            draft.set(draft.competition()
                    .with(new RosterEditor(draft)
                            .changed(member.bowler(), StartsFrom.day(from), Membership.OUTSIDER, reset)));
        }
    }
}
