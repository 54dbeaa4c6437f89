package alley.app.competitions.club;

import alley.app.competitions.Editing;
import alley.app.competitions.rules.Limits;
import alley.app.text.Problem;
import alley.bowling.Match;
import alley.competition.Competition;
import alley.competition.Sitting;
import alley.competition.Standings;
import alley.competition.cards.Card;
import alley.competition.cards.Line;
import alley.competition.cards.Score;
import alley.competition.club.ClubNight;
import alley.competition.club.TeamDraw;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Who came to a club's night, and its teams and lanes. What is logged is the draw, so it never changes by itself. */
public record ClubNights(Editing editing, int week) {
    public static final int USUAL_TEAM_SIZE = 4;

    /**
     * How to draw.
     *
     * @param mixed whether each round of the deal is by lot, so that the teams differ from the last draw's
     * @param laneStep 2 where each team has a pair of lanes
     */
    public record Draw(int teamSize, boolean mixed, int firstLane, int laneStep, ClubNight.TeamScore teamScore) {}

    /** Those on a night's cards, in order. */
    public static List<BowlerId> present(Competition competition, int week) {
        return competition.week(week).stream()
                .flatMap(card -> card.lines().stream())
                .map(Line::bowler)
                .filter(BowlerId::isSomebody)
                .distinct()
                .toList();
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

    /**
     * Says who came. The first time draws the teams, and after that someone who is late joins the smallest.
     *
     * @param seen the competition as the form showed it, so that nobody who was added since is taken off
     */
    public void attend(List<String> names, Competition seen, LocalDate date, boolean extra) {
        List<BowlerId> came = names.stream()
                .map(editing::bowler)
                .filter(BowlerId::isSomebody)
                .distinct()
                .toList();
        if (came.isEmpty()) {
            throw new Problem("club.nobody-came");
        }
        came.forEach(bowler -> editing.admit(bowler, week));
        setNight(new ClubNight(extra, ClubNight.of(sitting()).teamScore()));
        if (present(editing.competition(), week).isEmpty() && cards().stream().noneMatch(Card::isStarted)) {
            // The date decides which base averages hold.
            setCards(List.of(Card.ofLane(week, 1, date, 0)));
            draw(came, likeTheLast(editing.competition(), week));
            return;
        }
        setCards(cards().stream().map(card -> card.on(date)).toList());
        present(seen, week).stream().filter(bowler -> !came.contains(bowler)).forEach(this::takeOff);
        came.stream()
                .filter(bowler -> !editing.season().scoresIn(week).containsKey(bowler))
                .forEach(this::seatLateComer);
        dropEmptyCards();
    }

    private void takeOff(BowlerId bowler) {
        if (editing.season().scoresIn(week).getOrDefault(bowler, List.of()).stream()
                .anyMatch(Score::isPresent)) {
            throw new Problem("club.has-bowled", editing.labels().of(bowler));
        }
        setCards(cards().stream().map(card -> without(card, bowler)).toList());
        setTeam(bowler, "");
    }

    private void seatLateComer(BowlerId bowler) {
        Card smallest = Collections.min(
                cards(), Comparator.comparingInt(card -> card.lines().size()));
        setTeam(
                bowler,
                smallest.lane() == 0 || smallest.lines().isEmpty()
                        ? ""
                        : sitting().teamOf(smallest.lines().get(0).bowler()));
        editing.put(with(smallest, Line.beside(smallest.lines(), bowler)));
    }

    public void drawAgain(Draw draw) {
        editing.refuseIfBowled(cards());
        draw(present(editing.competition(), week), draw);
    }

    private void draw(List<BowlerId> bowlers, Draw draw) {
        Limits.inRange("scorer.bowlers", bowlers.size(), 1, Limits.MOST_MEMBERS);
        int count = TeamDraw.teamsFor(
                bowlers.size(), Limits.inRange("league.setting.team-size", draw.teamSize(), 1, Match.MOST_PLAYERS));
        Limits.inRange(
                "league.first-lane",
                draw.firstLane(),
                1,
                Limits.MOST_LANES - count * Limits.inRange("club.lane-step", draw.laneStep(), 1, 2));
        List<BowlerId> order = strongestFirst(bowlers);
        for (int at = 0; draw.mixed() && at < order.size(); at += count) {
            Collections.shuffle(order.subList(at, Math.min(order.size(), at + count)));
        }
        LocalDate date = editing.competition().date(week).orElse(editing.today());
        List<Card> cards = new ArrayList<>();
        Map<BowlerId, String> teams = new HashMap<>();
        for (List<BowlerId> team : TeamDraw.deal(order, count)) {
            Card card = Card.ofLane(week, cards.size() + 1, date, draw.firstLane() + cards.size() * draw.laneStep());
            for (BowlerId bowler : team) {
                card = with(card, Line.beside(card.lines(), bowler));
                teams.put(bowler, String.valueOf(card.id()));
            }
            cards.add(card);
        }
        setCards(cards);
        editing.set(editing.competition().withSitting(week, sitting().withTeams(teams)));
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
        setNight(new ClubNight(ClubNight.of(sitting()).extra(), teamScore));
    }

    /** Moves a bowler to another team, and with their scores to its lane, unless either lane has been started. */
    public void move(BowlerId bowler, String team) {
        Optional<Card> from =
                cards().stream().filter(card -> card.names(bowler)).findFirst();
        Optional<Card> to = cards().stream()
                .filter(card -> card.lines().stream()
                        .anyMatch(line -> sitting().teamOf(line.bowler()).equals(team)))
                .findFirst();
        if (!editing.season().scoresIn(week).containsKey(bowler)
                || (!team.isEmpty() && !sitting().teams().containsValue(team))) {
            throw new Problem("club.stale");
        }
        setTeam(bowler, team);
        if (!team.isEmpty()
                && from.isPresent()
                && to.isPresent()
                && !to.get().names(bowler)
                && !from.get().isStarted()
                && !to.get().isStarted()) {
            Line line = from.get().lines().stream()
                    .filter(each -> each.bowler().equals(bowler))
                    .findFirst()
                    .orElseThrow();
            editing.put(without(from.get(), bowler));
            editing.put(with(to.get(), Line.beside(to.get().lines(), bowler).withTyped(line.typed())));
            dropEmptyCards();
        }
    }

    /** Says who had a clean game, beside those whose games on the lanes show it. */
    public void markClean(Set<BowlerId> clean) {
        if (!editing.season().scoresIn(week).keySet().containsAll(clean) || clean.contains(BowlerId.NOBODY)) {
            throw new Problem("club.stale");
        }
        editing.set(editing.competition().withSitting(week, sitting().withClean(clean)));
    }

    private void dropEmptyCards() {
        setCards(cards().stream()
                .filter(card -> card.isStarted() || !card.lines().isEmpty())
                .toList());
    }

    private static Card with(Card card, Line line) {
        return card.with(Stream.concat(card.lines().stream(), Stream.of(line)).toList());
    }

    private static Card without(Card card, BowlerId bowler) {
        return card.with(card.lines().stream()
                .filter(line -> !line.bowler().equals(bowler))
                .toList());
    }

    private List<Card> cards() {
        return editing.competition().week(week);
    }

    private void setCards(List<Card> cards) {
        editing.set(editing.competition().withWeek(week, cards));
    }

    private Sitting sitting() {
        return editing.competition().sitting(week);
    }

    private void setNight(ClubNight night) {
        editing.set(editing.competition().withSitting(week, night.in(sitting())));
    }

    private void setTeam(BowlerId bowler, String team) {
        Map<BowlerId, String> teams = new HashMap<>(sitting().teams());
        teams.put(bowler, team);
        editing.set(editing.competition().withSitting(week, sitting().withTeams(teams)));
    }
}
