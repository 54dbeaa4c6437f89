package alley.app.club;

import alley.app.competitions.CompetitionDraft;
import alley.app.competitions.FormEdit;
import alley.app.competitions.LaneSeating;
import alley.app.competitions.RosterEditor;
import alley.app.competitions.rules.Limits;
import alley.app.text.Problem;
import alley.bowling.Match;
import alley.competition.cards.Card;
import alley.competition.club.ClubNight;
import alley.competition.club.ClubNight.TeamScore;
import alley.competition.club.SnakeDraft;
import alley.competition.core.Competition;
import alley.competition.core.SessionDetails;
import alley.competition.core.Standings;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Member;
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

/** Edits a club night's attendance, teams and lanes. A draw's result is stored, so it never changes by itself. */
public final class ClubNightEditor {
    public static final int USUAL_TEAM_SIZE = 4;

    private final CompetitionDraft draft;
    private final int session;
    private final LaneSeating seating;

    /**
     * The options of a team draw.
     *
     * @param mixed whether each round of the snake draft is shuffled, so that the teams differ from the last draw
     * @param laneStep 2 if each team has a pair of lanes, or else 1
     */
    public record DrawOptions(int teamSize, boolean mixed, int firstLane, int laneStep, TeamScore teamScore) {}

    public ClubNightEditor(CompetitionDraft draft, int session) {
        this.draft = draft;
        this.session = session;
        this.seating = new LaneSeating(draft, session);
    }

    /** Returns the options of the latest draw, which are the defaults for a night's first draw. */
    public static DrawOptions likeTheLast(Competition competition, int session) {
        for (int night = session; night > 0; night--) {
            List<Card> cards = new ArrayList<>(competition.cardsOf(night));
            cards.removeIf(card -> card.lane() <= 0);
            if (!cards.isEmpty()) {
                int size = USUAL_TEAM_SIZE;
                for (Card card : cards) {
                    size = Math.max(size, Math.min(card.lines().size(), Match.MOST_PLAYERS));
                }
                int step =
                        cards.size() > 1 && cards.get(1).lane() - cards.get(0).lane() == 2 ? 2 : 1;
                TeamScore teamScore = ClubNight.of(competition.details(night)).teamScore();
                return new DrawOptions(size, false, cards.get(0).lane(), step, teamScore);
            }
        }
        return new DrawOptions(USUAL_TEAM_SIZE, false, 1, 1, ClubNight.REGULAR.teamScore());
    }

    /** Saves the attendance. The first save draws the teams; after that, a latecomer joins the smallest team. */
    public void attend(List<String> ticked, List<String> newGuests, FormEdit form, LocalDate typedDate, boolean extra) {
        Set<BowlerId> came =
                new LinkedHashSet<>(ticked.stream().map(draft::bowler).toList());
        for (String guest : newGuests) {
            BowlerId bowler = draft.bowler(guest);
            Member member = form.seen().member(bowler).orElse(null);
            boolean isMember = member != null
                    && !RosterEditor.shown(member, session, form.seen()).guest();
            if (bowler.isSomebody() && (isMember || !came.add(bowler))) {
                throw new Problem("club.guest-has-the-name", draft.nameOf(bowler));
            }
        }
        came.remove(BowlerId.NOBODY);
        if (came.isEmpty()) {
            throw new Problem("club.nobody-came");
        }
        came.forEach(bowler -> draft.admit(bowler, session));
        LocalDate date = form.pickDate(session, Optional.of(typedDate), draft.competition())
                .orElse(typedDate);
        boolean kindWasEdited =
                extra != ClubNight.of(form.seen().details(session)).extra();
        seating.set(new ClubNight(kindWasEdited ? extra : night().extra(), night().teamScore()).in(seating.details()));
        if (LaneSeating.present(draft.competition(), session).isEmpty()
                && seating.cards().stream().noneMatch(Card::isStarted)) {
            // Set the date first, because it decides which base averages apply.
            seating.setCards(List.of(Card.ofLane(session, 1, date, 0)));
            draw(List.copyOf(came), likeTheLast(draft.competition(), session));
            return;
        }
        seating.setCards(seating.cards().stream().map(card -> card.on(date)).toList());
        List<BowlerId> shown = LaneSeating.present(form.seen(), session);
        shown.stream().filter(bowler -> !came.contains(bowler)).forEach(seating::takeOff);
        came.stream()
                .filter(bowler -> !shown.contains(bowler)
                        && !draft.results().scoresIn(session).containsKey(bowler))
                .forEach(this::seatLateComer);
        seating.dropEmptyCards();
    }

    private void seatLateComer(BowlerId bowler) {
        Card smallest = seating.smallest();
        boolean hasTeam = smallest.lane() != 0 && !smallest.lines().isEmpty();
        String team = hasTeam ? seating.details().teamOf(smallest.lines().get(0).bowler()) : "";
        seating.setTeam(bowler, team);
        seating.seat(bowler, smallest.id());
    }

    public void drawAgain(DrawOptions draw) {
        draw(LaneSeating.present(draft.competition(), session), draw);
    }

    private void draw(List<BowlerId> bowlers, DrawOptions draw) {
        Limits.inRange("scorer.bowlers", bowlers.size(), 1, Limits.MAX_MEMBERS);
        int count = SnakeDraft.teamsFor(
                bowlers.size(), Limits.inRange("league.setting.team-size", draw.teamSize(), 1, Match.MOST_PLAYERS));
        List<BowlerId> order = strongestFirst(bowlers);
        for (int at = 0; draw.mixed() && at < order.size(); at += count) {
            Collections.shuffle(order.subList(at, Math.min(order.size(), at + count)));
        }
        int laneStep = Limits.inRange("club.lane-step", draw.laneStep(), 1, 2);
        seating.deal(SnakeDraft.deal(order, count), draw.firstLane(), laneStep);
        Map<BowlerId, String> teams = new HashMap<>();
        seating.cards()
                .forEach(card -> card.lines().forEach(line -> teams.put(line.bowler(), String.valueOf(card.id()))));
        seating.set(seating.details().withTeams(teams));
        scoreTeamsBy(draw.teamScore());
    }

    /** Sorts by base average, or by season average for a bowler without one. Ties are broken at random. */
    private List<BowlerId> strongestFirst(List<BowlerId> bowlers) {
        Map<BowlerId, Membership> roster = draft.competition().rosterIn(session);
        Standings before = draft.results().standings(session - 1);
        ToIntFunction<BowlerId> strength = bowler -> roster.getOrDefault(bowler, Membership.OUTSIDER)
                .entering()
                .orElse(before.averageAndHandicap(bowler, List.of()).average().value());
        List<BowlerId> order = new ArrayList<>(bowlers);
        Collections.shuffle(order);
        order.sort(Comparator.comparingInt(strength).reversed());
        return order;
    }

    public void scoreTeamsBy(TeamScore teamScore) {
        seating.set(new ClubNight(night().extra(), teamScore).in(seating.details()));
    }

    /** Moves a bowler to another team, and also to that team's lane unless either lane has started. */
    public void move(BowlerId bowler, String team) {
        SessionDetails before = seating.details();
        if (!draft.results().scoresIn(session).containsKey(bowler)
                || (!team.isEmpty() && !before.teams().containsValue(team))) {
            throw Problem.staleForm();
        }
        Optional<Card> from = seating.cardOf(bowler).filter(card -> !card.isStarted());
        Optional<Card> to = seating.cards().stream()
                .max(Comparator.comparingLong(card -> card.lines().stream()
                        .filter(line -> before.teamOf(line.bowler()).equals(team))
                        .count()));
        seating.setTeam(bowler, team);
        boolean isOtherFreeLane =
                to.isPresent() && !to.equals(from) && !to.get().isStarted();
        if (!team.isEmpty() && from.isPresent() && isOtherFreeLane) {
            seating.seat(bowler, to.get().id());
            seating.dropEmptyCards();
        }
    }

    /** Saves who had a clean game. Clean games that were scored on the lanes count without being marked. */
    public void markClean(Set<BowlerId> clean, FormEdit form) {
        if (!draft.results().scoresIn(session).keySet().containsAll(clean) || clean.contains(BowlerId.NOBODY)) {
            throw Problem.staleForm();
        }
        Set<BowlerId> shown = form.seen().details(session).clean();
        Set<BowlerId> ticked = new HashSet<>(seating.details().clean());
        ticked.removeIf(bowler -> shown.contains(bowler) && !clean.contains(bowler));
        clean.stream().filter(bowler -> !shown.contains(bowler)).forEach(ticked::add);
        seating.set(seating.details().withClean(ticked));
    }

    private ClubNight night() {
        return ClubNight.of(seating.details());
    }
}
