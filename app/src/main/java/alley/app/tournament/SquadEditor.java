package alley.app.tournament;

import alley.app.competitions.CompetitionDraft;
import alley.app.competitions.LaneSeating;
import alley.app.competitions.rules.Limits;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Match;
import alley.competition.cards.Card;
import alley.competition.core.Competition;
import alley.competition.core.SessionDetails;
import alley.competition.roster.BowlerId;
import alley.competition.tournament.EntryResult;
import alley.competition.tournament.EntrySeries;
import alley.competition.tournament.Event;
import alley.competition.tournament.FinalsProgress;
import alley.competition.tournament.Squad;
import alley.competition.tournament.Tournament;
import alley.competition.tournament.TournamentStandings;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a director does to a tournament's squad. */
public final class SquadEditor {
    private static final int LONGEST_TEAM_NAME = 250;

    private final CompetitionDraft draft;
    private final int session;
    private final LaneSeating seating;

    /** A team, or a bowler alone with no team's name, as the director typed it. */
    public record TypedEntry(String team, List<String> bowlers) {}

    public SquadEditor(CompetitionDraft draft, int session) {
        this.draft = draft.ofFormat(Tournament.KIND);
        this.session = session;
        this.seating = new LaneSeating(draft, session);
    }

    /** The week that the next squad gets. */
    public static int nextSession(Competition competition) {
        return Math.max(competition.lastSession(), competition.published()) + 1;
    }

    /** A team that has no name goes by all its bowlers', so it may be longer than one's. */
    static String teamName(String typed) {
        Limits.inRange("tournament.team-name", Names.tidy(typed).length(), 1, LONGEST_TEAM_NAME);
        return Names.tidy(typed);
    }

    private Squad squad() {
        return Squad.in(draft.competition(), session).orElseThrow(Problem::staleForm);
    }

    /** Opens a squad that anyone can enter. One that has no name and is not its event's first is numbered. */
    public void open(String event, String typedName, LocalDate date) {
        if (Tournament.of(draft.competition())
                .event(event)
                .filter(Event::isOpen)
                .isEmpty()) {
            throw Problem.staleForm();
        }
        List<Squad> others = Squad.all(draft.competition()).values().stream()
                .filter(other -> other.event().equals(event))
                .toList();
        String name = Names.tidy(typedName).isEmpty()
                ? (others.isEmpty() ? "" : String.valueOf(others.size() + 1))
                : Names.checked(typedName);
        if (others.stream().anyMatch(other -> Names.key(other.name()).equals(Names.key(name)))) {
            throw new Problem("league.taken", name);
        }
        begin(Squad.of(event, name), date);
    }

    private void begin(Squad squad, LocalDate date) {
        if (Limits.inRange("tournament.squads", session, 1, Competition.MAX_SESSIONS)
                != nextSession(draft.competition())) {
            throw Problem.staleForm();
        }
        seating.set(SessionDetails.USUAL.with(squad));
        seating.setCards(List.of(Card.ofLane(session, 1, date, 0)));
    }

    public void remove() {
        draft.refuseIfBowled(seating.cards());
        seating.setCards(List.of());
        seating.set(SessionDetails.USUAL);
    }

    /**
     * Says who is in the squad. Someone new joins their team's lane, or the emptiest.
     *
     * @param seen the competition as the form showed it, so that nobody who was added since is taken off
     */
    public void enter(List<TypedEntry> entries, Competition seen) {
        Map<BowlerId, String> teams = new LinkedHashMap<>();
        for (TypedEntry entry : entries) {
            for (String name : entry.bowlers()) {
                if (teams.put(draft.member(name), entry.team().isEmpty() ? "" : teamName(entry.team())) != null) {
                    throw new Problem("league.namesakes", name.strip());
                }
            }
        }
        squad();
        for (BowlerId shown : LaneSeating.present(seen, session)) {
            if (!teams.containsKey(shown)) {
                seating.takeOff(shown);
            }
            // An entry that the form leaves as it showed it stays as it is now.
            teams.remove(shown, seen.details(session).teamOf(shown));
        }
        seat(teams);
        seating.dropEmptyCards();
    }

    private void seat(Map<BowlerId, String> teams) {
        Map<BowlerId, String> all = new HashMap<>(seating.details().teams());
        all.putAll(teams);
        seating.set(seating.details().withTeams(all));
        Set<BowlerId> seated = Set.copyOf(draft.results().scoresIn(session).keySet());
        teams.forEach((bowler, team) -> {
            if (!seated.contains(bowler)) {
                Predicate<Card> hasTheTeam = card ->
                        !team.isEmpty() && card.lines().stream().anyMatch(line -> team.equals(all.get(line.bowler())));
                seating.seat(
                        bowler,
                        seating.cards().stream()
                                .filter(hasTheTeam)
                                .findFirst()
                                .orElseGet(seating::smallest)
                                .id());
            }
        });
    }

    /** Draws the entries for lanes by lot. A team stays together. */
    public void drawLanes(int firstLane, int lanes, int moveRight) {
        List<EntrySeries> entries = new ArrayList<>(
                TournamentStandings.now(draft.results()).squadScores().in(session));
        Limits.inRange("tournament.entries", entries.size(), 1, Limits.MAX_MEMBERS);
        int used = Math.min(entries.size(), Limits.inRange("tournament.lane-count", lanes, 1, Limits.MAX_LANES));
        Collections.shuffle(entries);
        List<List<BowlerId>> groups =
                Stream.<List<BowlerId>>generate(ArrayList::new).limit(used).toList();
        IntStream.range(0, entries.size())
                .forEach(at -> groups.get(at % used).addAll(entries.get(at).bowlers()));
        if (groups.get(0).size() > Match.MOST_PLAYERS) {
            throw new Problem("tournament.more-lanes", Match.MOST_PLAYERS);
        }
        seating.deal(groups, firstLane, 1);
        seating.set(seating.details()
                .with(squad().with(new Squad.LaneMoves(
                        Limits.inRange("tournament.move", moveRight, 0, Limits.MAX_LANES), 1))));
    }

    /** Moves every card, and its board with it, to its lane for a game. */
    public void moveTo(int game) {
        Squad.LaneMoves moves = squad().moves();
        Limits.inRange(
                "stats.games", game, 1, draft.competition().cardRules(session).games());
        List<Integer> lanes = lanesInUse(seating.cards());
        seating.setCards(seating.cards().stream()
                .map(card -> card.onLane(moves.laneIn(game, card.lane(), lanes)))
                .toList());
        seating.set(seating.details().with(squad().with(new Squad.LaneMoves(moves.right(), game))));
    }

    public static List<Integer> lanesInUse(List<Card> cards) {
        return cards.stream()
                .map(Card::lane)
                .filter(lane -> lane > 0)
                .distinct()
                .sorted()
                .toList();
    }

    /**
     * Sets up the squad that a round calls for, in this week, or adds the bowlers that a roll-off lacks.
     *
     * @return the week that it is in
     */
    public int call(String event, int firstLane) {
        FinalsProgress.NextSquad call = finalsOf(event).next().orElseThrow(Problem::staleForm);
        Optional<Integer> known = Squad.all(draft.competition()).entrySet().stream()
                .filter(each -> each.getValue().isSameAs(call.squad()))
                .map(Map.Entry::getKey)
                .findFirst();
        if (known.isPresent()) {
            new SquadEditor(draft, known.get()).seat(teamsOf(call.entries()));
            return known.get();
        }
        begin(call.squad(), draft.today());
        seating.set(seating.details().withTeams(teamsOf(call.entries())));
        // Two entries share a lane, as those of a match must.
        List<List<BowlerId>> groups = new ArrayList<>();
        for (int at = 0; at < call.entries().size(); at += 2) {
            groups.add(List.copyOf(teamsOf(call.entries()
                            .subList(at, Math.min(at + 2, call.entries().size())))
                    .keySet()));
        }
        seating.deal(groups, firstLane, 1);
        return session;
    }

    /**
     * Answers a dispute over this squad.
     *
     * @param reseat whether those whom the scores now send on take their places. Games that others bowled there stay in their records.
     */
    public void settle(boolean reseat) {
        FinalsProgress.Dispute dispute = finalsOf(squad().event()).disputes().stream()
                .filter(each -> each.session() == session && !(reseat && each.isTied()))
                .findFirst()
                .orElseThrow(Problem::staleForm);
        Squad.Seeds due = dispute.instead().squad().seeds();
        seating.set(seating.details()
                .with(squad().with(
                                reseat
                                        ? due
                                        : new Squad.Seeds(
                                                dispute.seated().stream()
                                                        .map(EntryResult::lead)
                                                        .toList(),
                                                due.due()))));
        if (reseat) {
            Map<BowlerId, String> teams = teamsOf(dispute.instead().entries());
            LaneSeating.present(draft.competition(), session).stream()
                    .filter(bowler -> !teams.containsKey(bowler) && !seating.hasScores(bowler))
                    .forEach(seating::takeOff);
            seat(teams);
        }
    }

    /** The squads that had to be over before this one of a round could be called. */
    public Set<Integer> finishedBefore() {
        Event event = Tournament.of(draft.competition()).event(squad().event()).orElseThrow();
        SortedMap<Integer, Squad> earlier = Squad.all(draft.competition()).headMap(session);
        earlier.values()
                .removeIf(other -> !List.of(
                                event.name(), event.round().orElseThrow().after())
                        .contains(other.event()));
        return earlier.keySet();
    }

    private FinalsProgress finalsOf(String name) {
        TournamentStandings standings = TournamentStandings.now(draft.results());
        return standings
                .table(standings.rules().event(name).orElseThrow(Problem::staleForm))
                .finals();
    }

    private static Map<BowlerId, String> teamsOf(List<EntryResult> entries) {
        Map<BowlerId, String> teams = new LinkedHashMap<>();
        entries.forEach(entry -> entry.attempt()
                .bowlers()
                .forEach(bowler -> teams.put(bowler, entry.attempt().team())));
        return teams;
    }
}
