package alley.app.competitions;

import alley.app.competitions.rules.Formats;
import alley.app.competitions.rules.Setting;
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
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Starts a new competition from the end of another, which stays as it is. */
public record NextSeason(Competitions competitions, Opened last) {
    /**
     * Copies the rules, the teams and everyone who has not left, and returns the new competition's id.
     *
     * @param withMoney whether the cash and what each bowler owes are carried over
     * @param note what the book says of those
     */
    public long start(String name, boolean withMoney, String note) {
        Competition old = last.competition();
        Format rules =
                Formats.read(Formats.write(old.format(Competition.MOST_WEEKS)).with(Setting.NOTICES, ""));
        Action copy = Action.of(
                0,
                Competitions.Amending.ASK,
                editing -> editing.set(editing.competition()
                        .with(old.teamList())
                        .withRoster(roster())
                        .with(opening(withMoney, note))));
        return competitions.create(name, Dated.of(Since.START, rules), copy).id();
    }

    /** Each enters with their final average. One that was never established gives way to the old entering one, and a base that the host sets stays. */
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
                    && (membership.entering().isEmpty()
                            || (row.next().average().isEstablished()
                                    && !last.kind().hostSetsAverages()))) {
                membership = membership.withEntering(
                        row.season().pins() / row.season().games());
            }
            if (!membership.left()) {
                roster.add(member.with(Dated.of(Since.START, membership)));
            }
        }
        return roster;
    }

    /** The month and the years whose dues were charged are noted either way, so that they are not charged again. */
    private Ledger opening(boolean withMoney, String note) {
        Statement book = Treasurer.wholeBook(last.season(), competitions.today());
        List<Entry> entries = new ArrayList<>();
        Optional<YearMonth> month = last.competition()
                .date(Treasurer.currentWeek(last.season(), competitions.today()))
                .map(YearMonth::from);
        for (Entry dues : book.only(Entry::isDues).entries()) {
            if (month.filter(now -> dues.note().equals(now.toString())
                            || (dues.kind() == Entry.Kind.YEARLY_DUES
                                    && Integer.parseInt(dues.note()) >= now.getYear()))
                    .isPresent()) {
                entries.add(Entry.derived(dues.kind(), 1, dues.bowler(), 0, dues.note()));
            }
        }
        if (withMoney) {
            entries.add(Entry.derived(
                    book.cash() > 0 ? Entry.Kind.INCOME : Entry.Kind.COST,
                    1,
                    BowlerId.NOBODY,
                    Math.abs(book.cash()),
                    note));
            book.accounts()
                    .forEach((bowler, own) -> entries.add(Entry.derived(
                            own.owed() > 0 ? Entry.Kind.CHARGE : Entry.Kind.CREDIT,
                            1,
                            bowler,
                            Math.abs(own.owed()),
                            note)));
        }
        entries.removeIf(entry -> entry.amount() == 0 && !entry.isDues());
        return new Ledger(IntStream.range(0, entries.size())
                .mapToObj(at -> entries.get(at).stored(at + 1L))
                .toList());
    }
}
