package alley.app.competitions;

import alley.app.competitions.rules.MoneyFormat;
import alley.app.store.Sql;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.competition.core.Billing;
import alley.competition.core.Competition;
import alley.competition.core.Format;
import alley.competition.core.Results;
import alley.competition.figures.BowlerStanding;
import alley.competition.log.Change;
import alley.competition.log.ChangeLog;
import alley.competition.money.CarryOver;
import alley.competition.money.Ledger;
import alley.competition.money.LedgerLine;
import alley.competition.money.Statement;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Dated;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import alley.competition.roster.StartsFrom;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Starts a new competition from the end of another. */
public record NextSeason(Competitions competitions) {
    /** What to tell the host first, if the season has a prize fund that has not been shared out. */
    public static Optional<Message> unsharedFund(Competition competition) {
        long fund = competition.format(Competition.MAX_SESSIONS).fees().fund().total();
        return fund == 0
                        || !competition
                                .ledger()
                                .of(LedgerLine.LineType.FUND_SHARED)
                                .isEmpty()
                ? Optional.empty()
                : Optional.of(Message.of(
                        "money.fund-not-shared", MoneyFormat.of(competition).shown(fund)));
    }

    /**
     * Copies the rules, the teams and everyone who has not left, and returns the new competition's id.
     *
     * @param withMoney whether the cash and what each bowler owes move to the new book
     */
    public long start(long lastId, String name, boolean withMoney) {
        return competitions.store().write(sql -> {
            Competition old = competitions.logs().find(sql, lastId).competition();
            Results last = competitions.resultsLoader().of(sql, old, Set.of());
            Statement book = Billing.atSeasonsEnd(last, Treasurer.lastSessionOfBook(last, competitions.today()));
            CarryOver carried = CarryOver.of(
                    withMoney ? book : new Statement(List.of()),
                    Treasurer.lastSessionOfBook(last, competitions.today()),
                    Treasurer.newId(),
                    old.name(),
                    Names.checked(name));
            List<LedgerLine> opening = new ArrayList<>(carried.opening());
            old.date(Math.max(old.published(), last.latestSession()))
                    .ifPresent(day -> opening.addAll(CarryOver.duesCharged(book, old.ledger(), YearMonth.from(day))));

            Format rules = competitions.moduleOf(old).rules().forNextSeason(old.format(Competition.MAX_SESSIONS));
            ChangeLog next = Competitions.unstored(name, Dated.of(StartsFrom.START, rules));
            long id = handOver(
                    sql,
                    0,
                    next,
                    bare -> bare.with(old.teamList()).withRoster(roster(last)).with(new Ledger(opening)));
            handOver(
                    sql,
                    lastId,
                    competitions.logs().find(sql, lastId),
                    same -> same.with(same.ledger().changed(carried.closing(), List.of())));
            return id;
        });
    }

    /** Moves to the next season what a correction has put in the book since it was closed. */
    public void carryAgain(long lastId) {
        competitions.store().change(sql -> {
            ChangeLog log = competitions.logs().find(sql, lastId);
            Results last = competitions.resultsLoader().of(sql, log.competition(), Set.of());
            int session = Treasurer.lastSessionOfBook(last, competitions.today());
            long nextId = holderOf(sql, idsOf(log.competition(), true), false).orElseThrow(Problem::staleForm);
            ChangeLog next = competitions.logs().find(sql, nextId);
            CarryOver carried = CarryOver.of(
                    Billing.atSeasonsEnd(last, session),
                    session,
                    Treasurer.newId(),
                    log.competition().name(),
                    next.competition().name());
            handOver(sql, nextId, next, same -> same.with(same.ledger().changed(carried.opening(), List.of())));
            handOver(sql, lastId, log, same -> same.with(same.ledger().changed(carried.closing(), List.of())));
        });
    }

    /** When a season is deleted, its opening balances go back to the season before it, unless it has passed them on. */
    void giveMoneyBack(Sql sql, Competition deleted) {
        Set<Long> ids = idsOf(deleted, false);
        if (!ids.isEmpty() && !deleted.ledger().isClosed()) {
            holderOf(sql, ids, true)
                    .ifPresent(id -> handOver(
                            sql,
                            id,
                            competitions.logs().find(sql, id),
                            last -> last.with(last.ledger().changed(List.of(), ids))));
        }
    }

    /** The ids of a book's closing lines, or of its opening lines. */
    private static Set<Long> idsOf(Competition competition, boolean closing) {
        return competition.ledger().entries().stream()
                .filter(entry -> entry.kind().isCarriedOver() && entry.kind().isClosing() == closing)
                .map(LedgerLine::id)
                .collect(Collectors.toSet());
    }

    /** The competition whose closing lines, or whose opening lines, have some of these ids. */
    private Optional<Long> holderOf(Sql sql, Set<Long> ids, boolean closing) {
        return competitions.logs().ids(sql).stream()
                .filter(id -> competitions
                        .logs()
                        .readable(sql, id)
                        .filter(log -> !Collections.disjoint(idsOf(log.competition(), closing), ids))
                        .isPresent())
                .findFirst();
    }

    private long handOver(Sql sql, long id, ChangeLog log, UnaryOperator<Competition> change) {
        HostAction action = new HostAction(
                Change.Origin.NEXT_SEASON,
                0,
                Competitions.Amending.ASK,
                NamesakeAnswers.BY_NAME,
                false,
                draft -> draft.set(change.apply(draft.competition())));
        return new ActionRunner(competitions).apply(sql, id, log, action).id();
    }

    /** Each enters with their final average. One that was never established gives way to the old entering one, and a base that the host sets stays. */
    private List<Member> roster(Results last) {
        Competition old = last.competition();
        Map<BowlerId, BowlerStanding> standings = new HashMap<>();
        last.standings(old.lastSession()).bowlers().forEach(row -> standings.put(row.bowler(), row));
        List<Member> roster = new ArrayList<>();
        for (Member member : old.roster()) {
            Membership membership = RosterEditor.shown(member, Competition.MAX_SESSIONS, old);
            BowlerStanding row = standings.get(member.bowler());
            if (row != null
                    && row.season().games() > 0
                    && (membership.entering().isEmpty()
                            || (row.next().average().isEstablished()
                                    && !competitions.moduleOf(old).hostSetsAverages()))) {
                membership = membership.withEntering(
                        row.season().pins() / row.season().games());
            }
            if (!membership.left()) {
                roster.add(member.with(Dated.of(StartsFrom.START, membership)));
            }
        }
        return roster;
    }
}
