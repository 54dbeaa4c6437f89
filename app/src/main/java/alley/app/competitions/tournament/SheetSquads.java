package alley.app.competitions.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import alley.app.competitions.Editing;
import alley.app.competitions.Seating;
import alley.app.competitions.SheetLanes;
import alley.app.competitions.SheetRows;
import alley.app.competitions.columns.FileColumn;
import alley.app.competitions.rules.Limits;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.competition.Competition;
import alley.competition.Sitting;
import alley.competition.cards.Card;
import alley.competition.roster.BowlerId;
import alley.competition.tournament.Event;
import alley.competition.tournament.Result;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the rows of a scores file in a tournament's squads, which it opens as they are needed. */
final class SheetSquads {
    private static final Pattern ROLL_OFF = Pattern.compile("roll-?off ?([0-9]{0,2})");

    private final Editing editing;
    private final SheetRows rows;
    private final Tournament rules;
    private final Competition begun;
    private final IdentityHashMap<SheetRows.Written, Squad> squadOfRow = new IdentityHashMap<>();
    private final Map<Squad, Integer> weeks = new HashMap<>();

    SheetSquads(Editing editing, SheetRows rows) {
        this.editing = editing;
        this.rows = rows;
        this.begun = editing.competition();
        this.rules = Tournament.of(editing.competition());
    }

    /** A squad as the {@code squad} column has it. */
    static String cell(Squad squad) {
        String match = squad.match() == 0 ? "" : String.valueOf(squad.match());
        return squad.isRollOff() ? ("roll-off " + match).strip() : squad.name() + match;
    }

    /** Without merge, a squad that the file leaves out is gone, unless it is a round of the finals. */
    void store(boolean merge) {
        rows.each(row -> squadOfRow.put(row, squadOf(row)));
        List<Squad> named = inOrder();
        if (!merge) {
            Squad.all(editing.competition()).forEach((week, squad) -> {
                if (named.stream().noneMatch(squad::isSameAs)
                        && rules.event(squad.event()).flatMap(Event::round).isEmpty()) {
                    clear(week);
                }
            });
        }
        named.forEach(squad -> weeks.put(squad, weekFor(squad)));
        Map<Integer, Map<BowlerId, String>> teams = teams(merge);
        SheetLanes.store(editing, rows, merge, this::weekOf);
        teams.forEach((week, own) -> editing.set(editing.competition()
                .withSitting(week, editing.competition().sitting(week).withTeams(own))));
        seatRounds(Set.copyOf(weeks.values()));
    }

    /** A file names no seeds. They are worked out from its cards once, so that a later correction moves nobody. */
    private void seatRounds(Set<Integer> named) {
        for (int week : named) {
            Squad.in(editing.competition(), week)
                    .filter(squad -> hasOthers(week, squad))
                    .ifPresent(squad -> put(week, squad.with(Squad.Seeds.NONE)));
        }
        for (Event event :
                rules.events().stream().filter(each -> each.round().isPresent()).toList()) {
            TournamentStandings.now(editing.season())
                    .table(event)
                    .finals()
                    .fields()
                    .forEach((week, field) -> {
                        Squad squad = Squad.in(editing.competition(), week).orElseThrow();
                        List<BowlerId> leads = field.stream().map(Result::lead).toList();
                        if (squad.seeds().field().isEmpty()) {
                            put(week, squad.with(new Squad.Seeds(leads, leads)));
                        }
                    });
        }
    }

    /** Whether the file has brought someone into a round who was not on its cards. */
    private boolean hasOthers(int week, Squad squad) {
        return !squad.seeds().field().isEmpty()
                && !Set.copyOf(Seating.present(begun, week)).containsAll(Seating.present(editing.competition(), week));
    }

    private void put(int week, Squad squad) {
        editing.set(editing.competition()
                .withSitting(week, editing.competition().sitting(week).with(squad)));
    }

    private int weekOf(SheetRows.Written row) {
        return requireNonNull(weeks.get(squadOfRow.get(row)));
    }

    private Squad squadOf(SheetRows.Written row) {
        String typed = row.sitting().getOrDefault(FileColumn.EVENT, "");
        Optional<Squad> given = Squad.in(editing.competition(), rows.givenWeek());
        if (typed.isEmpty() && given.isPresent()) {
            return given.get();
        }
        List<Event> bowled =
                rules.events().stream().filter(event -> event.sumOf().isEmpty()).toList();
        List<Event> fitting = bowled.stream()
                .filter(event -> typed.isEmpty()
                        ? event.isOpen()
                        : Names.key(event.name()).equals(Names.key(typed)))
                .toList();
        if (fitting.size() != 1) {
            throw new Problem(
                    "tournament.unknown-event",
                    typed,
                    bowled.stream().map(Event::name).collect(Collectors.joining(", ")));
        }
        Event event = fitting.get(0);
        String name = Names.tidy(row.sitting().getOrDefault(FileColumn.SQUAD, ""));
        if (event.isOpen()) {
            Stream<Squad> known =
                    Stream.concat(Squad.all(editing.competition()).values().stream(), weeks.keySet().stream());
            Squad squad = Squad.of(
                    event.name(),
                    known.map(Squad::name)
                            .filter(other -> Names.key(other).equals(Names.key(name)))
                            .findFirst()
                            .orElse(name.isEmpty() ? "" : Names.checked(name)));
            weeks.put(squad, 0);
            return squad;
        }
        Matcher rollOff = ROLL_OFF.matcher(Names.key(name));
        String match = rollOff.matches() ? rollOff.group(1) : event.play() == Event.Play.STEPLADDER ? name : "";
        if (!match.matches("[1-9][0-9]?")
                && (!match.isEmpty() || (!rollOff.matches() && event.play() == Event.Play.STEPLADDER))) {
            throw new Problem("tournament.which-match", event.name());
        }
        return new Squad(
                event.name(),
                "",
                match.isEmpty() ? 0 : Integer.parseInt(match),
                rollOff.matches(),
                Squad.Seeds.NONE,
                Squad.Moves.NONE);
    }

    /** By event, and then as the file first has them. Squads that have only a number or a letter go by that. */
    private List<Squad> inOrder() {
        List<Squad> squads = rows.all().stream()
                .map(row -> requireNonNull(squadOfRow.get(row)))
                .distinct()
                .toList();
        boolean areCounted = squads.stream().allMatch(Squad::isCounted);
        Comparator<Squad> order = Comparator.comparingInt((Squad squad) ->
                        rules.events().indexOf(rules.event(squad.event()).orElseThrow()))
                .thenComparingInt(Squad::match)
                .thenComparing(squad -> squad.isRollOff() == (squad.match() > 0));
        return squads.stream()
                .sorted(areCounted ? order.thenComparing(Squad.BY_NAME) : order)
                .toList();
    }

    /** What it has on the lanes stays. */
    private void clear(int week) {
        List<Card> started = editing.competition().week(week).stream()
                .filter(Card::isStarted)
                .map(card -> card.with(card.lines().stream()
                        .map(line -> line.withTyped(List.of()))
                        .toList()))
                .toList();
        Competition cleared = editing.competition().withWeek(week, started);
        editing.set(started.isEmpty() ? cleared.withSitting(week, Sitting.USUAL) : cleared);
    }

    private int weekFor(Squad squad) {
        SortedMap<Integer, Squad> all = Squad.all(editing.competition());
        for (Map.Entry<Integer, Squad> known : all.entrySet()) {
            if (known.getValue().isSameAs(squad)) {
                return known.getKey();
            }
        }
        int week = Limits.inRange(
                "tournament.squads",
                Math.max(Squads.nextWeek(editing.competition()), all.isEmpty() ? 1 : all.lastKey() + 1),
                1,
                Competition.MOST_WEEKS);
        editing.set(editing.competition().withSitting(week, Sitting.USUAL.with(squad)));
        return week;
    }

    /** Each squad's entries. A file with no column for them leaves the teams as they are. */
    private Map<Integer, Map<BowlerId, String>> teams(boolean merge) {
        Map<Integer, Map<BowlerId, String>> teams = new HashMap<>();
        Map<Integer, Set<BowlerId>> seen = new HashMap<>();
        Map<String, String> spellings = new HashMap<>();
        rows.each(row -> {
            int week = weekOf(row);
            Sitting old = editing.competition().sitting(week);
            BowlerId bowler = editing.bowler(row.bowler());
            String entry =
                    row.sitting().getOrDefault(FileColumn.ENTRY, requireNonNullElse(row.team(), old.teamOf(bowler)));
            if (bowler.isSomebody()
                    && !seen.computeIfAbsent(week, same -> new HashSet<>()).add(bowler)) {
                throw new Problem(
                        "tournament.twice-in-squad",
                        editing.labels().of(bowler),
                        editing.labels().week(week));
            }
            boolean isAlone = rules.event(requireNonNull(squadOfRow.get(row)).event())
                                    .orElseThrow()
                                    .teamSize()
                            == 1
                    && !row.sitting().containsKey(FileColumn.ENTRY);
            String name = isAlone || entry.isBlank() || !bowler.isSomebody()
                    ? ""
                    : spellings.computeIfAbsent(Names.key(entry), key -> Squads.teamName(entry));
            teams.computeIfAbsent(week, same -> new HashMap<>(merge ? old.teams() : Map.of()))
                    .put(bowler, name);
        });
        return teams;
    }
}
