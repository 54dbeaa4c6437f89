package alley.app.competitions.club;

import alley.app.competitions.Editing;
import alley.app.competitions.Rosters;
import alley.app.text.Problem;
import alley.competition.Competition;
import alley.competition.club.Club;
import alley.competition.club.Period;
import alley.competition.figures.Handicap;
import alley.competition.roster.Membership;
import alley.competition.roster.Since;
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
public record BaseReset(LocalDate first, LocalDate last, int leastGames, Optional<Handicap> handicap, LocalDate from) {
    public void apply(Editing editing) {
        Competition competition = editing.competition();
        Period period = Club.of(competition, 1)
                .standings(editing.season(), competition.lastWeek())
                .period()
                .between(first, last);
        List<Period.Figures> members = period.byAverage().stream()
                .filter(each -> each.games() >= leastGames)
                .toList();
        if (members.isEmpty()) {
            throw new Problem("club.no-games-then", Math.max(1, leastGames), first, last);
        }
        for (Period.Figures member : members) {
            int base = member.pins() / member.games();
            UnaryOperator<Membership> reset = old -> old.withEntering(base)
                    .withHandicap(handicap.map(rule -> rule.of(base)).orElse(old.handicap()));
            editing.set(editing.competition()
                    .with(new Rosters(editing).changed(member.bowler(), Since.day(from), Membership.OUTSIDER, reset)));
        }
    }
}
