package alley.app.competitions;

import alley.app.competitions.rules.Formats;
import alley.app.competitions.rules.Setting;
import alley.competition.Billing;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.figures.BowlerStanding;
import alley.competition.money.Entry;
import alley.competition.money.Ledger;
import alley.competition.money.Statement;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Dated;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import alley.competition.roster.Since;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Starts a new competition from the end of another, which stays as it is. */
public record NextSeason(Competitions competitions, Opened last) {
    /**
     * Copies the rules, the teams and everyone who has not left, and returns the new competition's id.
     *
     * @param withMoney whether the cash and what each bowler owes are carried over
     */
    public long start(String name, boolean withMoney) {
        Competition old = last.competition();
        Format rules =
                Formats.read(Formats.write(old.format(Competition.MOST_WEEKS)).with(Setting.NOTICES, ""));
        Action copy = Action.of(
                0,
                Competitions.Amending.ASK,
                editing -> editing.set(editing.competition()
                        .with(old.teamList())
                        .withRoster(roster())
                        .with(withMoney ? carried() : Ledger.EMPTY)));
        return competitions.create(name, Dated.of(Since.START, rules), copy).id();
    }

    /** Each enters with their final average. One that was never established gives way to the old entering one. */
    private List<Member> roster() {
        Map<BowlerId, BowlerStanding> standings = new HashMap<>();
        last.season()
                .standings(last.competition().lastWeek())
                .bowlers()
                .forEach(row -> standings.put(row.bowler(), row));
        List<Member> roster = new ArrayList<>();
        for (Member member : last.competition().roster()) {
            Membership membership = Rosters.shown(member, Competition.MOST_WEEKS, last.competition());
            BowlerStanding row = standings.get(member.bowler());
            if (row != null
                    && row.season().games() > 0
                    && (membership.entering().isEmpty() || row.next().average().isEstablished())) {
                membership = membership.withEntering(
                        row.season().pins() / row.season().games());
            }
            if (!membership.left()) {
                roster.add(member.with(Dated.of(Since.START, membership)));
            }
        }
        return roster;
    }

    private Ledger carried() {
        Statement book = Billing.upTo(
                last.season(),
                Math.max(
                        Treasurer.currentWeek(last.season(), competitions.today()),
                        last.competition().ledger().lastWeek()));
        List<Entry> entries = new ArrayList<>();
        carry(entries, book.cash() > 0 ? Entry.Kind.INCOME : Entry.Kind.COST, BowlerId.NOBODY, book.cash());
        book.accounts()
                .forEach((bowler, own) ->
                        carry(entries, own.owed() > 0 ? Entry.Kind.CHARGE : Entry.Kind.CREDIT, bowler, own.owed()));
        return new Ledger(entries);
    }

    private void carry(List<Entry> entries, Entry.Kind kind, BowlerId bowler, long amount) {
        if (amount != 0) {
            entries.add(new Entry(entries.size() + 1L, kind, 1, bowler, Math.abs(amount), last.name()));
        }
    }
}
