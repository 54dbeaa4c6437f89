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
import java.util.Optional;
import java.util.OptionalInt;

/** Enters a league's or a club's bowlers in a tournament. */
public record EntriesFromLeague(CompetitionSnapshot league) {
    /** Enters the bowlers with their current averages, and a club's handicaps. Existing entries are unchanged. */
    public void addTo(CompetitionDraft draft) {
        List<Member> roster =
                new ArrayList<>(draft.ofFormat(Tournament.KIND).competition().roster());
        int latest = Math.max(1, league.results().latestSession());
        boolean hasOwnHandicaps = league.module().rosterFields().contains(RosterField.HANDICAP);
        for (BowlerStanding row : league.results().standings(latest).bowlers()) {
            Average average = row.next().average();
            if (!row.membership().left() && draft.isNew(row.bowler())) {
                OptionalInt entering = average.exists() ? OptionalInt.of(average.value()) : OptionalInt.empty();
                OptionalInt handicap =
                        hasOwnHandicaps ? OptionalInt.of(row.next().handicap()) : OptionalInt.empty();
                Membership entered = new Membership(TeamId.NONE, entering, handicap, 0, false, false);
                Optional<Member> member = league.competition().member(row.bowler());
                Profile profile = member.map(Member::profile).orElse(Profile.NONE);
                roster.add(new Member(row.bowler(), Dated.of(StartsFrom.START, entered), profile));
            }
        }
        draft.set(draft.competition().withRoster(roster));
    }
}
