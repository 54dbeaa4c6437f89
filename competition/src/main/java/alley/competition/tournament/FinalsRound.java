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

/** Ranks a round of the finals. A squad that has begun keeps its entries, even if earlier scores are corrected. */
final class FinalsRound {
    final Event event;
    final SquadScores squadScores;
    final List<FinalsProgress.HeadToHead> meetings = new ArrayList<>();
    final Set<Integer> decided = new HashSet<>();
    private final Event.RoundRules rules;
    private final EventTable before;
    private final Map<BowlerId, EntryResult> entries = new HashMap<>();
    private final List<FinalsProgress.SeedingConflict> disputes = new ArrayList<>();
    private final Map<Integer, List<EntryResult>> fields = new HashMap<>();
    private Optional<FinalsProgress.NextSquad> next = Optional.empty();

    FinalsRound(Event event, EventTable before, SquadScores squadScores) {
        this.event = event;
        this.rules = event.round().orElseThrow();
        this.before = before;
        this.squadScores = squadScores;
        before.rows().forEach(row -> row.attempt().bowlers().forEach(bowler -> entries.putIfAbsent(bowler, row)));
    }

    EventTable table() {
        boolean isLadder = rules.play() == Event.PlayStyle.STEPLADDER;
        Cut cut = Cut.of(before, rules.cut(), rollOff(0));
        List<EntryResult> field = seat(isLadder ? 1 : 0, cut, 0, before.isOver());
        List<EntryResult> rows = new ArrayList<>();
        boolean isOver = false;
        if (isLadder && field.size() > 1) {
            Stepladder ladder = new Stepladder(this, field);
            rows.addAll(ladder.climb());
            isOver = ladder.isOver();
        } else if (!field.isEmpty()) {
            rows.addAll(ranked(field, squadScores.sessionOf(event, 0, false).orElse(0)));
            isOver = rows.stream().allMatch(row -> row.attempt().toCome() == 0);
        }
        rows.addAll(field.isEmpty() ? List.of() : missedCut(field));
        List<BowlerId> payers =
                field.stream().flatMap(row -> row.attempt().bowlers().stream()).toList();
        boolean inheritsPot = squadScores.rules().roundAfter(before.event()).equals(Optional.of(event));
        long carried = inheritsPot ? before.prizes().leftToFinals() : 0;
        EventPrizes prizes = EventPrizes.of(event, squadScores.rules(), rows, isOver, payers, carried);
        return new EventTable(event, isOver, prizes, new FinalsProgress(next, disputes, meetings, fields, decided));
    }

    private List<EntryResult> ranked(List<EntryResult> field, int session) {
        List<EntrySeries> attempts =
                field.stream().map(entry -> attemptOf(entry, session)).toList();
        int[] bonuses = new int[field.size()];
        if (rules.play() == Event.PlayStyle.MATCH_PLAY) {
            meetings.addAll(MatchPlay.play(field, attempts, event, bonuses));
        }
        List<EntryResult> rows = new ArrayList<>();
        for (int seed = 0; seed < field.size(); seed++) {
            EntryResult.PinTotal pins = EntryResult.PinTotal.of(attempts.get(seed), event.scratch(), 0)
                    .plus(rules.carry() ? field.get(seed).total() : 0, bonuses[seed]);
            rows.add(new EntryResult(0, "", event.name(), attempts.get(seed), pins, 0));
        }
        return Ranking.of(rows, EntryResult.BEST_FIRST, EntryResult::at);
    }

    /** Returns what an entry bowled in a squad. An entry that is not on the squad's cards has no games. */
    EntrySeries attemptOf(EntryResult entry, int session) {
        List<EntrySeries.BowlerSeries> noGames = entry.attempt().bowlers().stream()
                .map(bowler -> new EntrySeries.BowlerSeries(bowler, List.of(), 0))
                .toList();
        EntrySeries absent = new EntrySeries(session, entry.attempt().team(), noGames);
        return squadScores.of(entry, session).orElse(absent);
    }

    /** Ranks the entries that missed the cut in their earlier order, below all entries that made the cut. */
    private List<EntryResult> missedCut(List<EntryResult> field) {
        List<EntryResult> rest = new ArrayList<>(before.rows());
        rest.removeAll(field);
        return Ranking.of(
                rest, Comparator.comparingInt(EntryResult::place), (row, place) -> row.at(field.size() + place));
    }

    Function<EntryResult, Optional<EntrySeries>> rollOff(int match) {
        OptionalInt session = squadScores.sessionOf(event, match, true);
        return entry -> session.isEmpty() ? Optional.empty() : squadScores.of(entry, session.getAsInt());
    }

    /**
     * Returns the entries of one of the round's squads, best first, or no entries if the squad has not begun. Also
     * records the squad or roll-off that is due next, and any dispute.
     *
     * @param cut the entries that the current scores advance to the squad
     * @param rollOff the match number of the roll-off that would break a tie in the cut
     * @param isFinal whether all the scores that decide the cut are in
     */
    List<EntryResult> seat(int match, Cut cut, int rollOff, boolean isFinal) {
        noteRollOff(cut, rollOff, isFinal);
        List<BowlerId> due = cut.all().stream().map(EntryResult::lead).toList();
        Squad.Seeds seeds = new Squad.Seeds(due, due);
        // A stepladder's first squad stores all the seeds, though only the lowest two bowl in it.
        List<EntryResult> bowling = match == 1 ? cut.all().subList(Math.max(0, due.size() - 2), due.size()) : cut.all();
        FinalsProgress.NextSquad call = new FinalsProgress.NextSquad(
                new Squad(event.name(), "", match, false, seeds, Squad.LaneMoves.NONE), bowling);
        boolean isOpen = !isFinal || !cut.tied().isEmpty() || due.size() < 2;
        OptionalInt session = squadScores.sessionOf(event, match, false);
        if (session.isEmpty()) {
            next = isOpen ? next : next.or(() -> Optional.of(call));
            return List.of();
        }
        Squad squad = squadScores.squad(session.getAsInt());
        List<EntryResult> seated = squad.seeds().field().isEmpty()
                ? onCards(session.getAsInt(), match, cut)
                : entriesOf(squad.seeds().field());
        if (differ(seated, cut.all(), match) && differ(entriesOf(squad.seeds().due()), cut.all(), match)) {
            disputes.add(new FinalsProgress.SeedingConflict(session.getAsInt(), seated, call, cut.all(), isOpen));
        }
        fields.put(session.getAsInt(), seated);
        return seated;
    }

    void noteRollOff(Cut cut, int number, boolean isFinal) {
        // A correction may have made a roll-off needless.
        if (cut.tied().isEmpty() && (isFinal || cut.rolledOff())) {
            squadScores.sessionOf(event, number, true).ifPresent(decided::add);
        }
        Function<EntryResult, Optional<EntrySeries>> attempts = rollOff(number);
        if (isFinal && next.isEmpty() && cut.tied().stream().map(attempts).anyMatch(Optional::isEmpty)) {
            Squad squad = new Squad(event.name(), "", number, true, Squad.Seeds.NONE, Squad.LaneMoves.NONE);
            next = Optional.of(new FinalsProgress.NextSquad(squad, cut.tied()));
        }
    }

    /** Infers the seeds of an imported squad, which stores none, from its cards and the earlier event's order. */
    private List<EntryResult> onCards(int session, int match, Cut cut) {
        List<EntryResult> named = namedIn(session);
        List<EntryResult> seeds = new ArrayList<>(Stream.concat(cut.all().stream(), before.rows().stream())
                .distinct()
                .filter(named::contains)
                .toList());
        // A stepladder's higher seeds are the entries that first appear in its later matches.
        for (int later = 2; match == 1 && later < rules.cut(); later++) {
            squadScores.sessionOf(event, later, false).stream()
                    .mapToObj(this::namedIn)
                    .flatMap(List::stream)
                    .filter(entry -> !seeds.contains(entry))
                    .findFirst()
                    .ifPresent(entry -> seeds.add(0, entry));
        }
        if (match == 1) {
            List<EntryResult> unseen = new ArrayList<>(cut.all());
            unseen.removeAll(seeds);
            int missing = Math.max(0, rules.cut() - seeds.size());
            seeds.addAll(0, unseen.stream().limit(missing).toList());
        }
        return seeds;
    }

    private List<EntryResult> namedIn(int session) {
        return entriesOf(squadScores.in(session).stream().map(EntrySeries::lead).toList());
    }

    private List<EntryResult> entriesOf(List<BowlerId> leads) {
        return leads.stream()
                .filter(entries::containsKey)
                .map(entries::get)
                .distinct()
                .toList();
    }

    /** The order matters only in match 1, which stores a stepladder's seeds. */
    private static boolean differ(List<EntryResult> one, List<EntryResult> other, int match) {
        return match == 1 ? !one.equals(other) : !Set.copyOf(one).equals(Set.copyOf(other));
    }
}
