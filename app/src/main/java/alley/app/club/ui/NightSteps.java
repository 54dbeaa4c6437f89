package alley.app.club.ui;

import alley.app.club.ClubNightEditor;
import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.Treasurer;
import alley.app.competitions.rules.MoneyFormat;
import alley.app.competitions.rules.Numbers;
import alley.app.competitions.ui.EditRoutes;
import alley.app.competitions.ui.PageHeader;
import alley.app.competitions.words.Labels;
import alley.app.text.Message;
import alley.app.web.http.Page;
import alley.competition.cards.Scorecard;
import alley.competition.club.ClubNight;
import alley.competition.club.NightResult;
import alley.competition.core.Competition;
import alley.competition.money.LedgerLine;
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
        Optional<AttendanceStep> attendance,
        Optional<TeamsStep> teams,
        Optional<ResultStep> outcome) {
    static final int SCORES = 3;
    static final int RESULT = 4;

    public record Tick(String name, boolean ticked) {}

    /** The first step. It was shown after the change with this number. */
    public record AttendanceStep(
            int seen,
            List<Tick> members,
            List<Tick> guests,
            String date,
            boolean extra,
            boolean drawn,
            boolean hasRoster) {}

    public record BowlerRow(long id, String name, String base) {}

    public record TeamView(String id, Message name, String about, List<BowlerRow> seats) {}

    /** The second step. Teams can't be drawn again once anyone has bowled. */
    public record TeamsStep(List<TeamView> all, ClubNightEditor.DrawOptions draw, boolean canDraw) {}

    public record Fine(long id, String text) {}

    /**
     * The last step.
     *
     * @param nextId for a fine that is ticked here
     * @param tariff the fines that can be ticked
     */
    public record ResultStep(
            int seen,
            ClubPages.NightResultView result,
            String chat,
            List<String> teamless,
            List<BowlerRow> bowlers,
            Set<Long> clean,
            Set<Long> cleanOnLanes,
            long nextId,
            List<String> tariff,
            List<Fine> ticked,
            String moneyPath) {}

    static NightSteps of(CompetitionSnapshot snapshot, int session, int asked, Page page, LocalDate today) {
        List<Scorecard> cards = snapshot.results().counted(session);
        boolean came = cards.stream().anyMatch(card -> !card.rows().isEmpty());
        boolean begun =
                cards.stream().anyMatch(card -> card.hasScores() || card.card().isStarted());
        boolean published = session <= snapshot.competition().published();
        List<Boolean> done =
                List.of(came, begun, published || (begun && cards.stream().allMatch(Scorecard::isComplete)), published);
        int next = done.get(2) ? RESULT : done.indexOf(false) + 1;
        int step = asked >= 1 && asked <= RESULT ? asked : next;
        return new NightSteps(
                EditRoutes.path(snapshot.id(), session),
                step,
                done,
                step == 1 ? Optional.of(attendance(snapshot, session, came, today)) : Optional.empty(),
                step == 2
                        ? Optional.of(new TeamsStep(
                                teams(snapshot, session, page),
                                ClubNightEditor.likeTheLast(snapshot.competition(), session),
                                !begun))
                        : Optional.empty(),
                step == RESULT ? Optional.of(outcome(snapshot, session, page)) : Optional.empty());
    }

    private static AttendanceStep attendance(
            CompetitionSnapshot snapshot, int session, boolean drawn, LocalDate today) {
        Competition competition = snapshot.competition();
        Set<BowlerId> came = snapshot.results().scoresIn(session).keySet();
        Map<BowlerId, Membership> roster = new HashMap<>(competition.rosterIn(session));
        came.stream().filter(BowlerId::isSomebody).forEach(bowler -> roster.putIfAbsent(bowler, Membership.OUTSIDER));
        List<Tick> members = new ArrayList<>();
        List<Tick> guests = new ArrayList<>();
        roster.forEach((bowler, member) -> {
            if (!member.left() || came.contains(bowler)) {
                (member.guest() ? guests : members).add(new Tick(snapshot.nameOf(bowler), came.contains(bowler)));
            }
        });
        members.sort(Comparator.comparing(Tick::name));
        guests.sort(Comparator.comparing(Tick::name));
        return new AttendanceStep(
                snapshot.log().number(),
                members,
                guests,
                competition.date(session).orElse(today).toString(),
                ClubNight.of(competition.details(session)).extra(),
                drawn,
                !roster.isEmpty());
    }

    private static List<TeamView> teams(CompetitionSnapshot snapshot, int session, Page page) {
        Competition competition = snapshot.competition();
        Map<BowlerId, Membership> roster = competition.rosterIn(session);
        Map<String, List<BowlerId>> byTeam =
                new TreeMap<>(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
        snapshot.results().scoresIn(session).keySet().stream()
                .filter(BowlerId::isSomebody)
                .forEach(bowler -> byTeam.computeIfAbsent(
                                competition.details(session).teamOf(bowler), same -> new ArrayList<>())
                        .add(bowler));
        List<TeamView> teams = new ArrayList<>();
        byTeam.forEach((name, bowlers) -> {
            Function<BowlerId, OptionalInt> base =
                    bowler -> roster.getOrDefault(bowler, Membership.OUTSIDER).entering();
            List<String> about = new ArrayList<>();
            competition.cardsOf(session).stream()
                    .filter(card -> card.lane() > 0 && bowlers.stream().anyMatch(card::names))
                    .forEach(card -> about.add(page.t("board.lane", card.lane())));
            bowlers.stream()
                    .map(base)
                    .flatMapToInt(OptionalInt::stream)
                    .average()
                    .ifPresent(average -> about.add(page.t("club.team-base", (int) average)));
            teams.add(new TeamView(
                    name,
                    Labels.team(name),
                    String.join(" · ", about),
                    bowlers.stream()
                            .map(bowler -> new BowlerRow(
                                    bowler.value(), snapshot.nameOf(bowler), Numbers.text(base.apply(bowler))))
                            .toList()));
        });
        return teams;
    }

    private static ResultStep outcome(CompetitionSnapshot snapshot, int session, Page page) {
        NightResult night = NightResult.of(snapshot.results(), session);
        ClubSheet sheet = new ClubSheet(snapshot, page);
        List<String> fines = sheet.words(night).fines(snapshot.competition());
        Set<Long> clean =
                snapshot.results().clean(session).stream().map(BowlerId::value).collect(Collectors.toSet());
        Set<Long> onLanes = new HashSet<>(clean);
        snapshot.competition().details(session).clean().forEach(bowler -> onLanes.remove(bowler.value()));
        MoneyFormat amounts = MoneyFormat.of(snapshot.competition());
        List<Fine> ticked = snapshot.competition().ledger().of(LedgerLine.LineType.FINE).stream()
                .filter(entry -> entry.session() == session)
                .map(entry -> new Fine(
                        entry.id(),
                        snapshot.nameOf(entry.bowler()) + " · " + entry.note() + " " + amounts.shown(entry.amount())))
                .toList();
        return new ResultStep(
                snapshot.log().number(),
                sheet.result(night, fines),
                sheet.words(night).chat(fines),
                night.teams().isEmpty()
                        ? List.of()
                        : night.ranks().stream()
                                .filter(rank -> rank.team().isEmpty())
                                .map(rank -> snapshot.nameOf(rank.bowler()))
                                .toList(),
                night.ranks().stream()
                        .map(rank -> new BowlerRow(rank.bowler().value(), snapshot.nameOf(rank.bowler()), ""))
                        .sorted(Comparator.comparing(BowlerRow::name))
                        .toList(),
                clean,
                onLanes,
                Treasurer.newId(),
                List.copyOf(night.rules().fees().tickedFines().keySet()),
                ticked,
                PageHeader.Tab.MONEY.path(snapshot.id()) + "?week=" + session);
    }
}
