package alley.competition;

import alley.competition.cards.Row;
import alley.competition.cards.Scorecard;
import alley.competition.money.Entry;
import alley.competition.money.FundShare;
import alley.competition.money.Statement;
import alley.competition.roster.BowlerId;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out what the rules and the scores charge and pay. None of it is stored, so it follows every correction. */
public final class Billing {
    private final Season season;
    private final Competition competition;
    private final List<Entry> entries = new ArrayList<>();
    private final Set<Covered> covered = new HashSet<>();
    private Map<BowlerId, YearMonth> chargedUpTo = Map.of();

    /** A year or a month whose dues are written in the book, as its note has it: 2026, or 2026-06. */
    private record Covered(BowlerId bowler, String period) {}

    private Billing(Season season) {
        this.season = season;
        this.competition = season.competition();
        competition.ledger().entries().stream()
                .filter(Entry::isDues)
                .forEach(entry -> covered.add(new Covered(entry.bowler(), entry.note())));
    }

    /** The whole book up to the end of a week, a week at a time. */
    public static Statement upTo(Season season, int last) {
        return upTo(season, last, season.competition().ledger().isClosed());
    }

    /** The book of a season that is over, which charges nothing for the weeks that were only planned. */
    public static Statement atSeasonsEnd(Season season, int last) {
        return upTo(season, last, true);
    }

    private static Statement upTo(Season season, int last, boolean isOver) {
        Billing billing = new Billing(season);
        billing.addWritten(0);
        for (int week = 1; week <= last; week++) {
            if (!isOver
                    || week <= season.competition().published()
                    || season.counted(week).stream().anyMatch(Scorecard::hasScores)) {
                billing.bill(week);
            }
            billing.addWritten(week);
        }
        return new Statement(billing.entries);
    }

    /** How the prize fund is shared by the standings of a week. */
    public static List<FundShare> fundShares(Season season, int week) {
        return FundShare.of(
                season.standings(week).fundTable(),
                season.competition().format(week).fees());
    }

    private void bill(int week) {
        long weekly = competition.format(week).fees().dues().weekly();
        if (!competition.week(week).isEmpty() && competition.format(week) instanceof SeasonFormat format) {
            format.weeklyPayers(season, week).forEach(bowler -> add(Entry.Kind.DUES, week, bowler, weekly, ""));
            competition.date(week).ifPresent(day -> billMonths(format, week, YearMonth.from(day)));
            billGames(week);
            format.winningsAndFines(season, week).stream()
                    .filter(entry -> entry.amount() > 0)
                    .forEach(entries::add);
        }
        season.pots(week).stream()
                .flatMap(pot -> pot.entries(week).stream())
                .filter(entry -> entry.amount() > 0)
                .forEach(entries::add);
    }

    private void addWritten(int week) {
        for (Entry entry : competition.ledger().entries()) {
            if (entry.week() == week && !entry.isDuesOfLastSeason()) {
                entries.add(entry);
                if (entry.kind() == Entry.Kind.FUND_SHARED) {
                    billFund(week);
                }
            }
        }
    }

    /** A month is charged on its first night, and so is one in which nobody bowled. */
    private void billMonths(SeasonFormat format, int week, YearMonth now) {
        long monthly = competition.format(week).fees().dues().monthly();
        Map<BowlerId, YearMonth> charged = new HashMap<>();
        competition.rosterIn(week).forEach((bowler, member) -> {
            if (format.isRegular(member)) {
                YearMonth month = chargedUpTo.getOrDefault(bowler, now.minusMonths(1));
                while (month.isBefore(now)) {
                    month = month.plusMonths(1);
                    if (!covered.contains(new Covered(bowler, month.toString()))
                            && !covered.contains(new Covered(bowler, String.valueOf(month.getYear())))) {
                        add(Entry.Kind.DUES, week, bowler, monthly, month.toString());
                    }
                }
                charged.put(bowler, month);
            }
        });
        chargedUpTo = charged;
    }

    /** Fees are taken before the games are over, so one that is still to come is charged until the week is published. */
    private void billGames(int week) {
        long fee = competition.format(week).fees().dues().game();
        for (Scorecard card : season.counted(week)) {
            for (Row row : card.rows()) {
                long games = row.scores().stream()
                        .filter(score -> score.isPresent() || (score.isPending() && week > competition.published()))
                        .count();
                add(Entry.Kind.GAME_FEE, week, row.bowler(), games * fee, "");
            }
        }
    }

    private void billFund(int week) {
        for (FundShare share : fundShares(season, week)) {
            share.bowlers().forEach(bowler -> add(Entry.Kind.PRIZE, week, bowler, share.each(), ""));
        }
    }

    private void add(Entry.Kind kind, int week, BowlerId bowler, long amount, String note) {
        if (amount > 0 && bowler.isSomebody()) {
            entries.add(Entry.derived(kind, week, bowler, amount, note));
        }
    }
}
