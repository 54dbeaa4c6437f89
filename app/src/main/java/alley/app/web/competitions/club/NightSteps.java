package alley.app.web.competitions.club;

import alley.app.competitions.Opened;
import alley.app.competitions.Treasurer;
import alley.app.competitions.club.ClubNights;
import alley.app.competitions.rules.Amounts;
import alley.app.competitions.rules.Numbers;
import alley.app.competitions.words.Labels;
import alley.app.text.Message;
import alley.app.web.competitions.Edits;
import alley.app.web.competitions.Header;
import alley.app.web.http.Page;
import alley.competition.Competition;
import alley.competition.cards.Scorecard;
import alley.competition.club.ClubNight;
import alley.competition.club.NightResult;
import alley.competition.money.Entry;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A club's night in four steps. Nothing is kept of which one is open: the night itself says which is next.
 *
 * @param path that of the week
 * @param step from 1. The third is the grid of scores.
 */
public record NightSteps(
        String path,
        int step,
        List<Boolean> done,
        Optional<Attendance> attendance,
        Optional<Teams> teams,
        Optional<Outcome> outcome) {
    static final int SCORES = 3;
    static final int RESULT = 4;

    public record Tick(String name, boolean ticked) {}

    /** The first step. It was shown after the change with this number. */
    public record Attendance(
            int seen,
            List<Tick> members,
            List<Tick> guests,
            String date,
            boolean extra,
            boolean drawn,
            boolean hasRoster) {}

    public record Seat(long id, String name, String base) {}

    public record Team(String id, Message name, String about, List<Seat> seats) {}

    /** The second step. Teams can't be drawn again once anyone has bowled. */
    public record Teams(List<Team> all, ClubNights.Draw draw, boolean canDraw) {}

    public record Fine(long id, String text) {}

    /**
     * The last step.
     *
     * @param nextId for a fine that is ticked here
     * @param tariff the fines that can be ticked
     */
    public record Outcome(
            int seen,
            ClubPages.Result result,
            String chat,
            List<String> teamless,
            List<Seat> bowlers,
            Set<Long> clean,
            Set<Long> cleanOnLanes,
            long nextId,
            List<String> tariff,
            List<Fine> ticked,
            String moneyPath) {}

    static NightSteps of(Opened opened, int week, int asked, Page page, LocalDate today) {
        List<Scorecard> cards = opened.season().counted(week);
        boolean came = cards.stream().anyMatch(card -> !card.rows().isEmpty());
        boolean begun =
                cards.stream().anyMatch(card -> card.hasScores() || card.card().isStarted());
        boolean published = week <= opened.competition().published();
        List<Boolean> done =
                List.of(came, begun, published || (begun && cards.stream().allMatch(Scorecard::isComplete)), published);
        int next = done.get(2) ? RESULT : done.indexOf(false) + 1;
        int step = asked >= 1 && asked <= RESULT ? asked : next;
        return new NightSteps(
                Edits.path(opened.id(), week),
                step,
                done,
                step == 1 ? Optional.of(attendance(opened, week, came, today)) : Optional.empty(),
                step == 2
                        ? Optional.of(new Teams(
                                teams(opened, week, page), ClubNights.likeTheLast(opened.competition(), week), !begun))
                        : Optional.empty(),
                step == RESULT ? Optional.of(outcome(opened, week, page)) : Optional.empty());
    }

    private static Attendance attendance(Opened opened, int week, boolean drawn, LocalDate today) {
        Competition competition = opened.competition();
        Set<BowlerId> came = opened.season().scoresIn(week).keySet();
        Map<BowlerId, Membership> roster = new HashMap<>(competition.rosterIn(week));
        came.stream().filter(BowlerId::isSomebody).forEach(bowler -> roster.putIfAbsent(bowler, Membership.OUTSIDER));
        List<Tick> members = new ArrayList<>();
        List<Tick> guests = new ArrayList<>();
        roster.forEach((bowler, member) -> {
            if (!member.left() || came.contains(bowler)) {
                (member.guest() ? guests : members).add(new Tick(opened.labels().of(bowler), came.contains(bowler)));
            }
        });
        members.sort(Comparator.comparing(Tick::name));
        guests.sort(Comparator.comparing(Tick::name));
        return new Attendance(
                opened.log().number(),
                members,
                guests,
                competition.date(week).orElse(today).toString(),
                ClubNight.of(competition.sitting(week)).extra(),
                drawn,
                !roster.isEmpty());
    }

    private static List<Team> teams(Opened opened, int week, Page page) {
        Competition competition = opened.competition();
        Map<BowlerId, Membership> roster = competition.rosterIn(week);
        Map<String, List<BowlerId>> byTeam =
                new TreeMap<>(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
        opened.season().scoresIn(week).keySet().stream()
                .filter(BowlerId::isSomebody)
                .forEach(bowler -> byTeam.computeIfAbsent(
                                competition.sitting(week).teamOf(bowler), same -> new ArrayList<>())
                        .add(bowler));
        List<Team> teams = new ArrayList<>();
        byTeam.forEach((name, bowlers) -> {
            Function<BowlerId, OptionalInt> base =
                    bowler -> roster.getOrDefault(bowler, Membership.OUTSIDER).entering();
            List<String> about = new ArrayList<>();
            competition.week(week).stream()
                    .filter(card -> card.lane() > 0 && bowlers.stream().anyMatch(card::names))
                    .forEach(card -> about.add(page.t("board.lane", card.lane())));
            bowlers.stream()
                    .map(base)
                    .flatMapToInt(OptionalInt::stream)
                    .average()
                    .ifPresent(average -> about.add(page.t("club.team-base", (int) average)));
            teams.add(new Team(
                    name,
                    Labels.team(name),
                    String.join(" · ", about),
                    bowlers.stream()
                            .map(bowler -> new Seat(
                                    bowler.value(), opened.labels().of(bowler), Numbers.text(base.apply(bowler))))
                            .toList()));
        });
        return teams;
    }

    private static Outcome outcome(Opened opened, int week, Page page) {
        NightResult night = NightResult.of(opened.season(), week);
        ClubSheet sheet = new ClubSheet(opened, page);
        List<String> fines = sheet.words(night).fines(opened.competition());
        Set<Long> clean =
                opened.season().clean(week).stream().map(BowlerId::value).collect(Collectors.toSet());
        Set<Long> onLanes = new HashSet<>(clean);
        opened.competition().sitting(week).clean().forEach(bowler -> onLanes.remove(bowler.value()));
        Amounts amounts = Amounts.of(opened.competition());
        List<Fine> ticked = opened.competition().ledger().of(Entry.Kind.FINE).stream()
                .filter(entry -> entry.week() == week)
                .map(entry -> new Fine(
                        entry.id(),
                        opened.labels().of(entry.bowler()) + " · " + entry.note() + " "
                                + amounts.shown(entry.amount())))
                .toList();
        return new Outcome(
                opened.log().number(),
                sheet.result(night, fines),
                sheet.words(night).chat(fines),
                night.teams().isEmpty()
                        ? List.of()
                        : night.ranks().stream()
                                .filter(rank -> rank.team().isEmpty())
                                .map(rank -> opened.labels().of(rank.bowler()))
                                .toList(),
                night.ranks().stream()
                        .map(rank ->
                                new Seat(rank.bowler().value(), opened.labels().of(rank.bowler()), ""))
                        .sorted(Comparator.comparing(Seat::name))
                        .toList(),
                clean,
                onLanes,
                Treasurer.newId(),
                List.copyOf(night.rules().fees().tickedFines().keySet()),
                ticked,
                Header.Tab.MONEY.path(opened.id()) + "?week=" + week);
    }
}
