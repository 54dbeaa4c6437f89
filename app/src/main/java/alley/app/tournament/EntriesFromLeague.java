package alley.app.tournament;

import alley.app.competitions.CompetitionDraft;
import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.columns.RosterField;
import alley.competition.figures.Average;
import alley.competition.figures.BowlerStanding;
import alley.competition.roster.Dated;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import alley.competition.roster.Profile;
import alley.competition.roster.StartsFrom;
import alley.competition.roster.TeamId;
import alley.competition.tournament.Tournament;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Enters a league's or a club's bowlers in a tournament. */
public record EntriesFromLeague(CompetitionSnapshot league) {
    /** Each has their average there. One who is entered already stays as they are, and a club's own handicap comes along. */
    public void addTo(CompetitionDraft draft) {
        List<Member> roster =
                new ArrayList<>(draft.ofFormat(Tournament.KIND).competition().roster());
        for (BowlerStanding row : league.results()
                .standings(Math.max(1, league.results().latestSession()))
                .bowlers()) {
            Average average = row.next().average();
            if (!row.membership().left() && draft.isNew(row.bowler())) {
                OptionalInt handicap = league.module().rosterFields().contains(RosterField.HANDICAP)
                        ? OptionalInt.of(row.next().handicap())
                        : OptionalInt.empty();
                Membership entered = new Membership(
                        TeamId.NONE,
                        average.exists() ? OptionalInt.of(average.value()) : OptionalInt.empty(),
                        handicap,
                        0,
                        false,
                        false);
                roster.add(new Member(
                        row.bowler(),
                        Dated.of(StartsFrom.START, entered),
                        league.competition()
                                .member(row.bowler())
                                .map(Member::profile)
                                .orElse(Profile.NONE)));
            }
        }
        draft.set(draft.competition().withRoster(roster));
    }
}
