package alley.app.competitions.tournament;

import alley.app.competitions.Editing;
import alley.app.competitions.Opened;
import alley.app.competitions.columns.RosterField;
import alley.competition.figures.Average;
import alley.competition.figures.BowlerStanding;
import alley.competition.roster.Dated;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import alley.competition.roster.Profile;
import alley.competition.roster.Since;
import alley.competition.roster.TeamId;
import alley.competition.tournament.Tournament;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Enters a league's or a club's bowlers in a tournament. */
public record LeagueEntries(Opened league) {
    /** Each has their average there. One who is entered already stays as they are, and a club's own handicap comes along. */
    public void addTo(Editing editing) {
        List<Member> roster =
                new ArrayList<>(editing.ofKind(Tournament.KIND).competition().roster());
        for (BowlerStanding row : league.season()
                .standings(Math.max(1, league.season().latestWeek()))
                .bowlers()) {
            Average average = row.next().average();
            if (!row.membership().left() && editing.isNew(row.bowler())) {
                OptionalInt handicap = league.kind().rosterColumns().contains(RosterField.HANDICAP)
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
                        Dated.of(Since.START, entered),
                        league.competition()
                                .member(row.bowler())
                                .map(Member::profile)
                                .orElse(Profile.NONE)));
            }
        }
        editing.set(editing.competition().withRoster(roster));
    }
}
