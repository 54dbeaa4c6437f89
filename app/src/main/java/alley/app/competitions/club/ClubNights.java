package alley.app.competitions.club;

import alley.app.competitions.Editing;
import alley.app.competitions.FormEdit;
import alley.app.competitions.Rosters;
import alley.app.competitions.Seating;
import alley.app.competitions.rules.Limits;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.bowling.Match;
import alley.competition.Competition;
import alley.competition.Sitting;
import alley.competition.Standings;
import alley.competition.cards.Card;
import alley.competition.club.ClubNight;
import alley.competition.club.TeamDraw;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Who came to a club's night, and its teams and lanes. What is logged is the draw, so it never changes by itself. */
public final class ClubNights {
    public static final int USUAL_TEAM_SIZE = 4;

    private final Editing editing;
    private final int week;
    private final Seating seating;

    /**
     * How to draw.
     *
     * @param mixed whether each round of the deal is by lot, so that the teams differ from the last draw's
     * @param laneStep 2 where each team has a pair of lanes
     */
    public record Draw(int teamSize, boolean mixed, int firstLane, int laneStep, ClubNight.TeamScore teamScore) {}

    public ClubNights(Editing editing, int week) {
        this.editing = editing;
        this.week = week;
        this.seating = new Seating(editing, week);
    }

    /** A first draw is made as the last one was. */
    public static Draw likeTheLast(Competition competition, int week) {
        for (int night = week; night > 0; night--) {
            List<Card> cards = competition.week(night).stream()
                    .filter(card -> card.lane() > 0)
                    .toList();
            if (!cards.isEmpty()) {
                int size = cards.stream()
                        .mapToInt(card -> card.lines().size())
                        .max()
                        .orElse(0);
                int step =
                        cards.size() > 1 && cards.get(1).lane() - cards.get(0).lane() == 2 ? 2 : 1;
                return new Draw(
                        Math.max(USUAL_TEAM_SIZE, Math.min(size, Match.MOST_PLAYERS)),
                        false,
                        cards.get(0).lane(),
                        step,
                        ClubNight.of(competition.sitting(night)).teamScore());
            }
        }
        return new Draw(USUAL_TEAM_SIZE, false, 1, 1, ClubNight.REGULAR.teamScore());
    }

    /** Says who came. The first time draws the teams, and after that someone who is late joins the smallest. */
    public void attend(List<String> ticked, List<String> newGuests, FormEdit form, LocalDate typedDate, boolean extra) {
        Set<BowlerId> came =
                new LinkedHashSet<>(ticked.stream().map(editing::bowler).toList());
        for (String guest : newGuests) {
            BowlerId bowler = editing.bowler(guest);
            boolean isMember = form.seen()
                    .member(bowler)
                    .filter(member -> !Rosters.shown(member, week, form.seen()).guest())
                    .isPresent();
            if (bowler.isSomebody() && (isMember || !came.add(bowler))) {
                throw new Problem("club.guest-has-the-name", editing.labels().of(bowler));
            }
        }
        came.remove(BowlerId.NOBODY);
        if (came.isEmpty()) {
            throw new Problem("club.nobody-came");
        }
        came.forEach(bowler -> editing.admit(bowler, week));
        LocalDate date = form.pickDate(week, Optional.of(typedDate), editing.competition())
                .orElse(typedDate);
        boolean kindWasEdited = extra != ClubNight.of(form.seen().sitting(week)).extra();
        seating.set(new ClubNight(kindWasEdited ? extra : night().extra(), night().teamScore()).in(seating.sitting()));
        if (Seating.present(editing.competition(), week).isEmpty()
                && seating.cards().stream().noneMatch(Card::isStarted)) {
            // The date decides which base averages hold.
            seating.setCards(List.of(Card.ofLane(week, 1, date, 0)));
            draw(List.copyOf(came), likeTheLast(editing.competition(), week));
            return;
        }
        seating.setCards(seating.cards().stream().map(card -> card.on(date)).toList());
        List<BowlerId> shown = Seating.present(form.seen(), week);
        shown.stream().filter(bowler -> !came.contains(bowler)).forEach(seating::takeOff);
        came.stream()
                .filter(bowler -> !shown.contains(bowler)
                        && !editing.season().scoresIn(week).containsKey(bowler))
                .forEach(this::seatLateComer);
        seating.dropEmptyCards();
    }

    private void seatLateComer(BowlerId bowler) {
        Card smallest = seating.smallest();
        seating.setTeam(
                bowler,
                smallest.lane() == 0 || smallest.lines().isEmpty()
                        ? ""
                        : seating.sitting().teamOf(smallest.lines().get(0).bowler()));
        seating.seat(bowler, smallest.id());
    }

    public void drawAgain(Draw draw) {
        draw(Seating.present(editing.competition(), week), draw);
    }

    private void draw(List<BowlerId> bowlers, Draw draw) {
        Limits.inRange("scorer.bowlers", bowlers.size(), 1, Limits.MOST_MEMBERS);
        int count = TeamDraw.teamsFor(
                bowlers.size(), Limits.inRange("league.setting.team-size", draw.teamSize(), 1, Match.MOST_PLAYERS));
        List<BowlerId> order = strongestFirst(bowlers);
        for (int at = 0; draw.mixed() && at < order.size(); at += count) {
            Collections.shuffle(order.subList(at, Math.min(order.size(), at + count)));
        }
        seating.deal(
                TeamDraw.deal(order, count), draw.firstLane(), Limits.inRange("club.lane-step", draw.laneStep(), 1, 2));
        Map<BowlerId, String> teams = new HashMap<>();
        seating.cards()
                .forEach(card -> card.lines().forEach(line -> teams.put(line.bowler(), String.valueOf(card.id()))));
        seating.set(seating.sitting().withTeams(teams));
        scoreTeamsBy(draw.teamScore());
    }

    /** By base, or without one by the season's average. Equals are parted by lot. */
    private List<BowlerId> strongestFirst(List<BowlerId> bowlers) {
        Map<BowlerId, Membership> roster = editing.competition().rosterIn(week);
        Standings before = editing.season().standings(week - 1);
        ToIntFunction<BowlerId> strength = bowler -> roster.getOrDefault(bowler, Membership.OUTSIDER)
                .entering()
                .orElse(before.starter(bowler, List.of()).average().value());
        List<BowlerId> order = new ArrayList<>(bowlers);
        Collections.shuffle(order);
        order.sort(Comparator.comparingInt(strength).reversed());
        return order;
    }

    public void scoreTeamsBy(ClubNight.TeamScore teamScore) {
        seating.set(new ClubNight(night().extra(), teamScore).in(seating.sitting()));
    }

    /** Moves a bowler to another team, and with their scores to its lane, unless either lane has been started. */
    public void move(BowlerId bowler, String team) {
        Sitting before = seating.sitting();
        if (!editing.season().scoresIn(week).containsKey(bowler)
                || (!team.isEmpty() && !before.teams().containsValue(team))) {
            throw new Problem(ErrorCode.STALE_FORM, "common.stale");
        }
        Optional<Card> from = seating.cardOf(bowler).filter(card -> !card.isStarted());
        Optional<Card> to = seating.cards().stream()
                .max(Comparator.comparingLong(card -> card.lines().stream()
                        .filter(line -> before.teamOf(line.bowler()).equals(team))
                        .count()));
        seating.setTeam(bowler, team);
        if (!team.isEmpty()
                && from.isPresent()
                && to.isPresent()
                && !to.equals(from)
                && !to.get().isStarted()) {
            seating.seat(bowler, to.get().id());
            seating.dropEmptyCards();
        }
    }

    /** Says who had a clean game, beside those whose games on the lanes show it. */
    public void markClean(Set<BowlerId> clean, FormEdit form) {
        if (!editing.season().scoresIn(week).keySet().containsAll(clean) || clean.contains(BowlerId.NOBODY)) {
            throw new Problem(ErrorCode.STALE_FORM, "common.stale");
        }
        Set<BowlerId> shown = form.seen().sitting(week).clean();
        Set<BowlerId> ticked = new HashSet<>(seating.sitting().clean());
        ticked.removeIf(bowler -> shown.contains(bowler) && !clean.contains(bowler));
        clean.stream().filter(bowler -> !shown.contains(bowler)).forEach(ticked::add);
        seating.set(seating.sitting().withClean(ticked));
    }

    private ClubNight night() {
        return ClubNight.of(seating.sitting());
    }
}
