package alley.competition.club;

import alley.competition.figures.HighScores;
import alley.competition.figures.Ranking;
import alley.competition.roster.BowlerId;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Some of a club's nights, such as a month's, added up for each member. */
public record ClubPeriod(List<NightResult> nights) {
    /**
     * One member's figures.
     *
     * @param held the regular nights since they joined
     * @param came those of them on which they bowled
     */
    public record MemberTotals(int place, BowlerId bowler, int games, int pins, int came, int held) {
        /** Exact, for ranking. */
        public double average() {
            return pins / (double) Math.max(1, games);
        }

        /** In percent. */
        public int attendance() {
            return 100 * came / Math.max(1, held);
        }

        private MemberTotals placed(int at) {
            return new MemberTotals(at, bowler, games, pins, came, held);
        }

        private MemberTotals plus(MemberTotals more) {
            return new MemberTotals(
                    0, bowler, games + more.games, pins + more.pins, came + more.came, held + more.held);
        }
    }

    public ClubPeriod {
        nights = nights.stream().filter(night -> !night.ranks().isEmpty()).toList();
    }

    /** The nights from one day to another, both included. */
    public ClubPeriod between(LocalDate first, LocalDate last) {
        return new ClubPeriod(nights.stream()
                .filter(night -> night.date()
                        .filter(day -> !day.isBefore(first) && !day.isAfter(last))
                        .isPresent())
                .toList());
    }

    public ClubPeriod in(YearMonth month) {
        return between(month.atDay(1), month.atEndOfMonth());
    }

    /** The months in which it has a night, in order. */
    public List<YearMonth> months() {
        return nights.stream()
                .flatMap(night -> night.date().stream())
                .map(YearMonth::from)
                .distinct()
                .sorted()
                .toList();
    }

    /** Everyone who was a member on any of its nights. What someone bowled as a guest is left out. */
    public Map<BowlerId, MemberTotals> members() {
        Map<BowlerId, MemberTotals> members = new LinkedHashMap<>();
        for (NightResult night : nights) {
            Map<BowlerId, List<Integer>> bowled = new HashMap<>();
            night.ranks().forEach(rank -> bowled.put(rank.bowler(), rank.games()));
            int held = night.night().extra() ? 0 : 1;
            night.roster().forEach((bowler, member) -> {
                boolean came = bowled.containsKey(bowler);
                if (!member.guest() && (came || !member.left())) {
                    List<Integer> games = night.countsInAverages() ? bowled.getOrDefault(bowler, List.of()) : List.of();
                    members.merge(
                            bowler,
                            new MemberTotals(0, bowler, games.size(), HighScores.sum(games), came ? held : 0, held),
                            MemberTotals::plus);
                }
            });
        }
        return members;
    }

    /** A month's table, of those who bowled. */
    public List<MemberTotals> byAverage() {
        return byAverageWithAttendance(0);
    }

    /** The same, of those who came to this percent of all its regular nights. Joining late doesn't lower the bar. */
    public List<MemberTotals> byAverageWithAttendance(int percent) {
        long held = nights.stream().filter(night -> !night.night().extra()).count();
        List<MemberTotals> eligible = members().values().stream()
                .filter(each -> each.games() > 0 && 100L * each.came() >= percent * held)
                .toList();
        return Ranking.of(
                eligible, Comparator.comparingDouble(MemberTotals::average).reversed(), MemberTotals::placed);
    }

    /** A year's table. */
    public List<MemberTotals> byAttendance() {
        Comparator<MemberTotals> attendance =
                Comparator.comparingDouble(each -> each.came() / (double) Math.max(1, each.held()));
        return Ranking.of(
                members().values(),
                attendance.thenComparingDouble(MemberTotals::average).reversed(),
                MemberTotals::placed);
    }

    /** Who has the best average among those who came to this percent of the regular nights. */
    public Optional<BowlerId> ace(int attendance) {
        return byAverage().stream()
                .filter(each -> each.held() > 0 && 100 * each.came() >= attendance * each.held())
                .map(MemberTotals::bowler)
                .findFirst();
    }
}
