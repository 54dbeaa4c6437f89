package alley.app.club;

import alley.app.competitions.CompetitionDraft;
import alley.app.competitions.RosterEditor;
import alley.app.text.Problem;
import alley.competition.club.Club;
import alley.competition.club.ClubPeriod;
import alley.competition.club.ClubStandings;
import alley.competition.core.Competition;
import alley.competition.figures.Handicap;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import alley.competition.roster.StartsFrom;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Resets every member's base average to the average that they bowled in a period.
 *
 * @param leastGames a member with fewer games in the period keeps the old base average
 * @param handicap the rule that gives the handicap from the new base average, or empty to keep handicaps
 */
public record BaseAverageReset(
        LocalDate first, LocalDate last, int leastGames, Optional<Handicap> handicap, LocalDate from) {
    public void apply(CompetitionDraft draft) {
        Competition competition = draft.competition();
        ClubStandings standings = Club.of(competition, 1).standings(draft.results(), competition.lastSession());
        List<ClubPeriod.MemberTotals> members =
                new ArrayList<>(standings.period().between(first, last).byAverage());
        members.removeIf(member -> member.games() < leastGames);
        if (members.isEmpty()) {
            throw new Problem("club.no-games-then", Math.max(1, leastGames), first, last);
        }
        for (ClubPeriod.MemberTotals member : members) {
            int base = member.pins() / member.games();
            UnaryOperator<Membership> reset = old -> old.withEntering(base)
                    .withHandicap(handicap.map(rule -> rule.of(base)).orElse(old.handicap()));
            Member changed =
                    new RosterEditor(draft).changed(member.bowler(), StartsFrom.day(from), Membership.OUTSIDER, reset);
            draft.set(draft.competition().with(changed));
        }
    }
}
