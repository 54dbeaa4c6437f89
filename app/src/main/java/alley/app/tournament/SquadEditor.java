package alley.app.tournament;

import alley.app.competitions.CompetitionDraft;
import alley.app.competitions.LaneSeating;
import alley.app.competitions.rules.Limits;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Match;
import alley.competition.cards.Card;
import alley.competition.cards.CardLine;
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
import java.util.stream.Stream;

/** Edits a tournament's squad: its entries, its lanes, and its part in the finals. */
public final class SquadEditor {
    private static final int LONGEST_TEAM_NAME = 250;

    private final CompetitionDraft draft;
    private final int session;
    private final LaneSeating seating;

    /** An entry as the director typed it. The team name is empty for a single bowler. */
    public record TypedEntry(String team, List<String> bowlers) {}

    public SquadEditor(CompetitionDraft draft, int session) {
        this.draft = draft.ofFormat(Tournament.KIND);
        this.session = session;
        this.seating = new LaneSeating(draft, session);
    }

    /** Returns the session number that the next squad gets. */
    public static int nextSession(Competition competition) {
        return Math.max(competition.lastSession(), competition.published()) + 1;
    }

    /** Checks a team name. An unnamed team is called by all its bowlers' names, so the limit is generous. */
    static String teamName(String typed) {
        Limits.inRange("tournament.team-name", Names.tidy(typed).length(), 1, LONGEST_TEAM_NAME);
        return Names.tidy(typed);
    }

    private Squad squad() {
        return Squad.in(draft.competition(), session).orElseThrow(Problem::staleForm);
    }

    /** Opens a squad that anyone can enter. An unnamed squad gets a number, unless it is its event's first. */
    public void open(String event, String typedName, LocalDate date) {
        Tournament rules = Tournament.of(draft.competition());
        if (rules.event(event).filter(Event::isOpen).isEmpty()) {
            throw Problem.staleForm();
        }
        List<Squad> others = Squad.all(draft.competition()).values().stream()
                .filter(other -> other.event().equals(event))
                .toList();
        String numbered = others.isEmpty() ? "" : String.valueOf(others.size() + 1);
        String name = Names.tidy(typedName).isEmpty() ? numbered : Names.checked(typedName);
        if (others.stream().anyMatch(other -> Names.key(other.name()).equals(Names.key(name)))) {
            throw new Problem("league.taken", name);
        }
        begin(Squad.of(event, name), date);
    }

    void setSquad(Squad squad) {
        seating.set(seating.details().with(squad));
    }

    /** Finds the session number of a squad that the tournament already has. */
    static Optional<Integer> sessionOf(Squad squad, Competition competition) {
        return Squad.all(competition).entrySet().stream()
                .filter(each -> each.getValue().isSameAs(squad))
                .map(Map.Entry::getKey)
                .findFirst();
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
     * Saves the squad's entries. A new bowler joins their team's lane, or else the emptiest lane.
     *
     * @param seen the competition as the form showed it, so that bowlers who were added since are not removed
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
            // Skip an entry that the form did not edit, so that another person's edit is kept.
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
                Predicate<CardLine> isTeammate = line -> !team.isEmpty() && team.equals(all.get(line.bowler()));
                Optional<Card> teamCard = seating.cards().stream()
                        .filter(card -> card.lines().stream().anyMatch(isTeammate))
                        .findFirst();
                seating.seat(bowler, teamCard.orElseGet(seating::smallest).id());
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
        for (int at = 0; at < entries.size(); at++) {
            groups.get(at % used).addAll(entries.get(at).bowlers());
        }
        if (groups.get(0).size() > Match.MOST_PLAYERS) {
            throw new Problem("tournament.more-lanes", Match.MOST_PLAYERS);
        }
        seating.deal(groups, firstLane, 1);
        Limits.inRange("tournament.move", moveRight, 0, Limits.MAX_LANES);
        setSquad(squad().with(new Squad.LaneMoves(moveRight, 1)));
    }

    /** Moves every card, and its board with it, to its lane for a game. */
    public void moveTo(int game) {
        Squad.LaneMoves moves = squad().moves();
        int games = draft.competition().cardRules(session).games();
        Limits.inRange("stats.games", game, 1, games);
        List<Integer> lanes = lanesInUse(seating.cards());
        seating.setCards(seating.cards().stream()
                .map(card -> card.onLane(moves.laneIn(game, card.lane(), lanes)))
                .toList());
        setSquad(squad().with(new Squad.LaneMoves(moves.right(), game)));
    }

    public static List<Integer> lanesInUse(List<Card> cards) {
        Stream<Integer> lanes = cards.stream().map(Card::lane).filter(lane -> lane > 0);
        return lanes.distinct().sorted().toList();
    }

    /** Sets up the next squad of the finals, or adds the bowlers that a roll-off lacks. Returns its session. */
    public int call(String event, int firstLane) {
        FinalsProgress.NextSquad call = finalsOf(event).next().orElseThrow(Problem::staleForm);
        Optional<Integer> known = sessionOf(call.squad(), draft.competition());
        if (known.isPresent()) {
            new SquadEditor(draft, known.get()).seat(teamsOf(call.entries()));
            return known.get();
        }
        begin(call.squad(), draft.today());
        seating.set(seating.details().withTeams(teamsOf(call.entries())));
        // Each lane gets two entries, because the opponents in a match must share a lane.
        List<List<BowlerId>> groups = new ArrayList<>();
        List<EntryResult> entries = call.entries();
        for (int at = 0; at < entries.size(); at += 2) {
            List<EntryResult> pair = entries.subList(at, Math.min(at + 2, entries.size()));
            groups.add(List.copyOf(teamsOf(pair).keySet()));
        }
        seating.deal(groups, firstLane, 1);
        return session;
    }

    /**
     * Settles a dispute about who belongs in this squad.
     *
     * @param reseat whether the entries that qualify by the current scores take their places. Games that other bowlers
     *     bowled in the squad stay in their records.
     */
    public void settle(boolean reseat) {
        FinalsProgress.SeedingConflict dispute = finalsOf(squad().event()).disputes().stream()
                .filter(each -> each.session() == session && !(reseat && each.isTied()))
                .findFirst()
                .orElseThrow(Problem::staleForm);
        Squad.Seeds due = dispute.instead().squad().seeds();
        List<BowlerId> seated = dispute.seated().stream().map(EntryResult::lead).toList();
        setSquad(squad().with(reseat ? due : new Squad.Seeds(seated, due.due())));
        if (reseat) {
            Map<BowlerId, String> teams = teamsOf(dispute.instead().entries());
            LaneSeating.present(draft.competition(), session).stream()
                    .filter(bowler -> !teams.containsKey(bowler) && !seating.hasScores(bowler))
                    .forEach(seating::takeOff);
            seat(teams);
        }
    }

    /** Returns the squads that had to finish before this squad of the finals could be called. */
    public Set<Integer> finishedBefore() {
        Event event = Tournament.of(draft.competition()).event(squad().event()).orElseThrow();
        SortedMap<Integer, Squad> earlier = Squad.all(draft.competition()).headMap(session);
        List<String> events = List.of(event.name(), event.round().orElseThrow().after());
        earlier.values().removeIf(other -> !events.contains(other.event()));
        return earlier.keySet();
    }

    private FinalsProgress finalsOf(String name) {
        TournamentStandings standings = TournamentStandings.now(draft.results());
        Event event = standings.rules().event(name).orElseThrow(Problem::staleForm);
        return standings.table(event).finals();
    }

    private static Map<BowlerId, String> teamsOf(List<EntryResult> entries) {
        Map<BowlerId, String> teams = new LinkedHashMap<>();
        for (EntryResult entry : entries) {
            EntrySeries series = entry.attempt();
            series.bowlers().forEach(bowler -> teams.put(bowler, series.team()));
        }
        return teams;
    }
}
