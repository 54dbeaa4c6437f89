package alley.competition.tournament;

import alley.competition.figures.Ranking;
import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Works out a round of the finals. Once a squad has begun, it is ranked as it was seated, whatever the scores before it now say. */
final class Round {
    final Event event;
    final Tries tries;
    final List<Finals.Meeting> meetings = new ArrayList<>();
    final Set<Integer> decided = new HashSet<>();
    private final Event.Round rules;
    private final EventTable before;
    private final Map<BowlerId, Result> entries = new HashMap<>();
    private final List<Finals.Dispute> disputes = new ArrayList<>();
    private final Map<Integer, List<Result>> fields = new HashMap<>();
    private Optional<Finals.Call> next = Optional.empty();

    Round(Event event, EventTable before, Tries tries) {
        this.event = event;
        this.rules = event.round().orElseThrow();
        this.before = before;
        this.tries = tries;
        before.rows().forEach(row -> row.attempt().bowlers().forEach(bowler -> entries.putIfAbsent(bowler, row)));
    }

    EventTable table() {
        boolean isLadder = rules.play() == Event.Play.STEPLADDER;
        Cut cut = Cut.of(before, rules.cut(), rollOff(0));
        List<Result> field = seat(isLadder ? 1 : 0, cut, 0, before.isOver());
        List<Result> rows = new ArrayList<>();
        boolean isOver = false;
        if (isLadder && field.size() > 1) {
            Stepladder ladder = new Stepladder(this, field);
            rows.addAll(ladder.climb());
            isOver = ladder.isOver();
        } else if (!field.isEmpty()) {
            rows.addAll(ranked(field, tries.weekOf(event, 0, false).orElse(0)));
            isOver = rows.stream().allMatch(row -> row.attempt().toCome() == 0);
        }
        rows.addAll(field.isEmpty() ? List.of() : theRest(field));
        List<BowlerId> payers =
                field.stream().flatMap(row -> row.attempt().bowlers().stream()).toList();
        boolean isHeir = tries.rules().roundAfter(before.event()).equals(Optional.of(event));
        return new EventTable(
                event,
                isOver,
                Prizes.of(
                        event,
                        tries.rules(),
                        rows,
                        isOver,
                        payers,
                        isHeir ? before.prizes().leftToFinals() : 0),
                new Finals(next, disputes, meetings, fields, decided));
    }

    private List<Result> ranked(List<Result> field, int week) {
        List<Attempt> attempts =
                field.stream().map(entry -> attemptOf(entry, week)).toList();
        int[] bonuses = new int[field.size()];
        if (rules.play() == Event.Play.MATCH_PLAY) {
            meetings.addAll(MatchPlay.play(field, attempts, event, bonuses));
        }
        List<Result> rows = new ArrayList<>();
        for (int seed = 0; seed < field.size(); seed++) {
            Result.Pins pins = Result.Pins.of(attempts.get(seed), event.scratch(), 0)
                    .plus(rules.carry() ? field.get(seed).total() : 0, bonuses[seed]);
            rows.add(new Result(0, "", event.name(), attempts.get(seed), pins, 0));
        }
        return Ranking.of(rows, Result.BEST_FIRST, Result::at);
    }

    /** What an entry bowled in a squad. One that was taken off its cards has no games. */
    Attempt attemptOf(Result entry, int week) {
        return tries.of(entry, week)
                .orElse(new Attempt(
                        week,
                        entry.attempt().team(),
                        entry.attempt().bowlers().stream()
                                .map(bowler -> new Attempt.Series(bowler, List.of(), 0))
                                .toList()));
    }

    /** Those who missed the cut keep their order, below all who made it. */
    private List<Result> theRest(List<Result> field) {
        List<Result> rest = new ArrayList<>(before.rows());
        rest.removeAll(field);
        return Ranking.of(rest, Comparator.comparingInt(Result::place), (row, place) -> row.at(field.size() + place));
    }

    Function<Result, Optional<Attempt>> rollOff(int match) {
        OptionalInt week = tries.weekOf(event, match, true);
        return entry -> week.isEmpty() ? Optional.empty() : tries.of(entry, week.getAsInt());
    }

    /**
     * Returns who is in one of the round's squads, best first, or nobody if it has not begun. On the way it notes the
     * squad or the roll-off that is due, and any dispute.
     *
     * @param cut whom the scores send on to it
     * @param rollOff the number of the roll-off that would part a tie in that
     * @param isFinal whether those scores are all in
     */
    List<Result> seat(int match, Cut cut, int rollOff, boolean isFinal) {
        noteRollOff(cut, rollOff, isFinal);
        List<BowlerId> due = cut.all().stream().map(Result::lead).toList();
        Squad.Seeds seeds = new Squad.Seeds(due, due);
        // A stepladder's first squad keeps all its seeds, though only the lowest two bowl in it.
        List<Result> bowling = match == 1 ? cut.all().subList(Math.max(0, due.size() - 2), due.size()) : cut.all();
        Finals.Call call = new Finals.Call(new Squad(event.name(), "", match, false, seeds, Squad.Moves.NONE), bowling);
        boolean isOpen = !isFinal || !cut.tied().isEmpty() || due.size() < 2;
        OptionalInt week = tries.weekOf(event, match, false);
        if (week.isEmpty()) {
            next = isOpen ? next : next.or(() -> Optional.of(call));
            return List.of();
        }
        Squad squad = tries.squad(week.getAsInt());
        List<Result> seated = squad.seeds().field().isEmpty()
                ? onCards(week.getAsInt(), match, cut)
                : entriesOf(squad.seeds().field());
        if (differ(seated, cut.all(), match) && differ(entriesOf(squad.seeds().due()), cut.all(), match)) {
            disputes.add(new Finals.Dispute(week.getAsInt(), seated, call, cut.all(), isOpen));
        }
        fields.put(week.getAsInt(), seated);
        return seated;
    }

    void noteRollOff(Cut cut, int number, boolean isFinal) {
        // A correction may have made a roll-off needless.
        if (cut.tied().isEmpty() && (isFinal || cut.rolledOff())) {
            tries.weekOf(event, number, true).ifPresent(decided::add);
        }
        if (isFinal
                && next.isEmpty()
                && cut.tied().stream()
                        .anyMatch(entry -> rollOff(number).apply(entry).isEmpty())) {
            next = Optional.of(new Finals.Call(
                    new Squad(event.name(), "", number, true, Squad.Seeds.NONE, Squad.Moves.NONE), cut.tied()));
        }
    }

    /** An import names no seeds, so they are those on the cards, in the order of the table before. */
    private List<Result> onCards(int week, int match, Cut cut) {
        List<Result> named = namedIn(week);
        List<Result> seeds = new ArrayList<>(Stream.concat(cut.all().stream(), before.rows().stream())
                .distinct()
                .filter(named::contains)
                .toList());
        // A stepladder's higher seeds are those whom its later matches bring in.
        for (int later = 2; match == 1 && later < rules.cut(); later++) {
            tries.weekOf(event, later, false).stream()
                    .mapToObj(this::namedIn)
                    .flatMap(List::stream)
                    .filter(entry -> !seeds.contains(entry))
                    .findFirst()
                    .ifPresent(entry -> seeds.add(0, entry));
        }
        if (match == 1) {
            seeds.addAll(
                    0,
                    cut.all().stream()
                            .filter(entry -> !seeds.contains(entry))
                            .limit(Math.max(0, rules.cut() - seeds.size()))
                            .toList());
        }
        return seeds;
    }

    private List<Result> namedIn(int week) {
        return entriesOf(tries.in(week).stream().map(Attempt::lead).toList());
    }

    private List<Result> entriesOf(List<BowlerId> leads) {
        return leads.stream()
                .flatMap(bowler -> Stream.ofNullable(entries.get(bowler)))
                .distinct()
                .toList();
    }

    /** The order matters only for a stepladder's seeds. */
    private static boolean differ(List<Result> one, List<Result> other, int match) {
        return match == 1 ? !one.equals(other) : !Set.copyOf(one).equals(Set.copyOf(other));
    }
}
