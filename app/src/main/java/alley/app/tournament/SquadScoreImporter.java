package alley.app.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import alley.app.competitions.CompetitionDraft;
import alley.app.competitions.ImportedScores;
import alley.app.competitions.ImportedScores.ScoreRow;
import alley.app.competitions.LaneScoreImporter;
import alley.app.competitions.LaneSeating;
import alley.app.competitions.columns.FileColumn;
import alley.app.competitions.rules.Limits;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.competition.cards.Card;
import alley.competition.core.Competition;
import alley.competition.core.SessionDetails;
import alley.competition.roster.BowlerId;
import alley.competition.tournament.EntryResult;
import alley.competition.tournament.Event;
import alley.competition.tournament.EventTable;
import alley.competition.tournament.Squad;
import alley.competition.tournament.Tournament;
import alley.competition.tournament.TournamentStandings;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the rows of a scores file in a tournament's squads, and opens new squads as needed. */
final class SquadScoreImporter {
    private static final Pattern ROLL_OFF = Pattern.compile("roll-?off ?([0-9]{0,2})");

    private final CompetitionDraft draft;
    private final ImportedScores rows;
    private final Tournament rules;
    private final Competition beforeImport;
    private final IdentityHashMap<ScoreRow, Squad> squadOfRow = new IdentityHashMap<>();
    private final Map<Squad, Integer> sessions = new HashMap<>();

    SquadScoreImporter(CompetitionDraft draft, ImportedScores rows) {
        this.draft = draft;
        this.rows = rows;
        this.beforeImport = draft.competition();
        this.rules = Tournament.of(draft.competition());
    }

    /** Returns the text that names a squad in the file's {@code squad} column. */
    static String cell(Squad squad) {
        String match = squad.match() == 0 ? "" : String.valueOf(squad.match());
        return squad.isRollOff() ? ("roll-off " + match).strip() : squad.name() + match;
    }

    /** Stores the rows. Without merge, a squad that the file omits is removed, unless it is part of the finals. */
    void store(boolean merge) {
        rows.each(row -> squadOfRow.put(row, squadOf(row)));
        List<Squad> named = inOrder();
        if (!merge) {
            Squad.all(draft.competition()).forEach((session, squad) -> {
                if (named.stream().noneMatch(squad::isSameAs)
                        && rules.event(squad.event()).flatMap(Event::round).isEmpty()) {
                    clear(session);
                }
            });
        }
        named.forEach(squad -> sessions.put(squad, sessionFor(squad)));
        Map<Integer, Map<BowlerId, String>> teams = teams(merge);
        LaneScoreImporter.store(draft, rows, merge, this::sessionOf);
        teams.forEach((session, own) -> {
            LaneSeating seating = new LaneSeating(draft, session);
            seating.set(seating.details().withTeams(own));
        });
        seatRounds(Set.copyOf(sessions.values()));
    }

    /** Works out the seeds, which files lack, and stores them so that a later correction moves nobody. */
    private void seatRounds(Set<Integer> named) {
        for (int session : named) {
            Squad.in(draft.competition(), session)
                    .filter(squad -> hasOthers(session, squad))
                    .ifPresent(squad -> new SquadEditor(draft, session).setSquad(squad.with(Squad.Seeds.NONE)));
        }
        for (Event event :
                rules.events().stream().filter(each -> each.round().isPresent()).toList()) {
            EventTable table = TournamentStandings.now(draft.results()).table(event);
            table.finals().fields().forEach((session, field) -> {
                Squad squad = Squad.in(draft.competition(), session).orElseThrow();
                List<BowlerId> leads = field.stream().map(EntryResult::lead).toList();
                if (squad.seeds().field().isEmpty()) {
                    new SquadEditor(draft, session).setSquad(squad.with(new Squad.Seeds(leads, leads)));
                }
            });
        }
    }

    /** Whether the file added a bowler to a squad of the finals that was already seeded. */
    private boolean hasOthers(int session, Squad squad) {
        return !squad.seeds().field().isEmpty()
                && !Set.copyOf(LaneSeating.present(beforeImport, session))
                        .containsAll(LaneSeating.present(draft.competition(), session));
    }

    private Squad knownSquadOf(ScoreRow row) {
        return requireNonNull(squadOfRow.get(row));
    }

    private int sessionOf(ScoreRow row) {
        return requireNonNull(sessions.get(squadOfRow.get(row)));
    }

    private Squad squadOf(ScoreRow row) {
        String typed = row.sessionCells().getOrDefault(FileColumn.EVENT, "");
        Optional<Squad> given = Squad.in(draft.competition(), rows.givenSession());
        if (typed.isEmpty() && given.isPresent()) {
            return given.get();
        }
        List<Event> bowled =
                rules.events().stream().filter(event -> event.sumOf().isEmpty()).toList();
        Predicate<Event> isNamed = event -> Names.key(event.name()).equals(Names.key(typed));
        List<Event> fitting = bowled.stream()
                .filter(typed.isEmpty() ? Event::isOpen : isNamed)
                .toList();
        if (fitting.size() != 1) {
            String names = bowled.stream().map(Event::name).collect(Collectors.joining(", "));
            throw new Problem("tournament.unknown-event", typed, names);
        }
        Event event = fitting.get(0);
        String name = Names.tidy(row.sessionCells().getOrDefault(FileColumn.SQUAD, ""));
        if (event.isOpen()) {
            Stream<Squad> known =
                    Stream.concat(Squad.all(draft.competition()).values().stream(), sessions.keySet().stream());
            String spelling = known.map(Squad::name)
                    .filter(other -> Names.key(other).equals(Names.key(name)))
                    .findFirst()
                    .orElse(name.isEmpty() ? "" : Names.checked(name));
            Squad squad = Squad.of(event.name(), spelling);
            sessions.put(squad, 0);
            return squad;
        }
        Matcher rollOff = ROLL_OFF.matcher(Names.key(name));
        boolean isRollOff = rollOff.matches();
        boolean needsMatch = !isRollOff && event.play() == Event.PlayStyle.STEPLADDER;
        String match = isRollOff ? rollOff.group(1) : name;
        boolean hasMatch = needsMatch || (isRollOff && !match.isEmpty());
        if (hasMatch && !match.matches("[1-9][0-9]?")) {
            throw new Problem("tournament.which-match", event.name());
        }
        int number = hasMatch ? Integer.parseInt(match) : 0;
        return new Squad(event.name(), "", number, isRollOff, Squad.Seeds.NONE, Squad.LaneMoves.NONE);
    }

    /** Returns the file's squads by event, then in file order, or by name if all are numbers or letters. */
    private List<Squad> inOrder() {
        List<Squad> squads =
                rows.all().stream().map(this::knownSquadOf).distinct().toList();
        boolean areCounted = squads.stream().allMatch(Squad::isCounted);
        Comparator<Squad> order = Comparator.comparingInt((Squad squad) ->
                        rules.events().indexOf(rules.event(squad.event()).orElseThrow()))
                .thenComparingInt(Squad::match)
                .thenComparing(squad -> squad.isRollOff() == (squad.match() > 0));
        return squads.stream()
                .sorted(areCounted ? order.thenComparing(Squad.BY_NAME) : order)
                .toList();
    }

    /** Removes a squad's typed scores. Matches that were started on the lanes stay. */
    private void clear(int session) {
        List<Card> started = draft.competition().cardsOf(session).stream()
                .filter(Card::isStarted)
                .map(card -> card.with(card.lines().stream()
                        .map(line -> line.withTyped(List.of()))
                        .toList()))
                .toList();
        Competition cleared = draft.competition().withCards(session, started);
        draft.set(started.isEmpty() ? cleared.withDetails(session, SessionDetails.USUAL) : cleared);
    }

    private int sessionFor(Squad squad) {
        Optional<Integer> known = SquadEditor.sessionOf(squad, draft.competition());
        if (known.isPresent()) {
            return known.get();
        }
        SortedMap<Integer, Squad> all = Squad.all(draft.competition());
        int session = Math.max(SquadEditor.nextSession(draft.competition()), all.isEmpty() ? 1 : all.lastKey() + 1);
        Limits.inRange("tournament.squads", session, 1, Competition.MAX_SESSIONS);
        draft.set(draft.competition().withDetails(session, SessionDetails.USUAL.with(squad)));
        return session;
    }

    /** Returns each squad's team name for each bowler. A file with no team column leaves the teams unchanged. */
    private Map<Integer, Map<BowlerId, String>> teams(boolean merge) {
        Map<Integer, Map<BowlerId, String>> teams = new HashMap<>();
        Map<Integer, Set<BowlerId>> seen = new HashMap<>();
        Map<String, String> spellings = new HashMap<>();
        rows.each(row -> {
            int session = sessionOf(row);
            SessionDetails old = draft.competition().details(session);
            BowlerId bowler = draft.bowler(row.bowler());
            String entry = row.sessionCells()
                    .getOrDefault(FileColumn.ENTRY, requireNonNullElse(row.team(), old.teamOf(bowler)));
            if (bowler.isSomebody()
                    && !seen.computeIfAbsent(session, same -> new HashSet<>()).add(bowler)) {
                Message squad = draft.labels().session(session);
                throw new Problem("tournament.twice-in-squad", draft.nameOf(bowler), squad);
            }
            Event event = rules.event(knownSquadOf(row).event()).orElseThrow();
            boolean isAlone = event.teamSize() == 1 && !row.sessionCells().containsKey(FileColumn.ENTRY);
            String name = isAlone || entry.isBlank() || !bowler.isSomebody()
                    ? ""
                    : spellings.computeIfAbsent(Names.key(entry), key -> SquadEditor.teamName(entry));
            teams.computeIfAbsent(session, same -> new HashMap<>(merge ? old.teams() : Map.of()))
                    .put(bowler, name);
        });
        return teams;
    }
}
