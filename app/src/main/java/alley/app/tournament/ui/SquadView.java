package alley.app.tournament.ui;

import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.LaneSeating;
import alley.app.competitions.ui.CompetitionRoutes;
import alley.app.competitions.ui.EditRoutes;
import alley.app.competitions.words.Labels;
import alley.app.text.Message;
import alley.app.tournament.FinalsWords;
import alley.app.tournament.SquadEditor;
import alley.competition.core.Competition;
import alley.competition.roster.BowlerId;
import alley.competition.tournament.EntrySeries;
import alley.competition.tournament.Event;
import alley.competition.tournament.FinalsProgress;
import alley.competition.tournament.Squad;
import alley.competition.tournament.Tournament;
import alley.competition.tournament.TournamentStandings;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What stands above a squad's scores. A week with no squad yet has only the form that opens one.
 * @param events those that a new squad can be of. Those that everyone is in already come last.
 */
public record SquadView(
        String path,
        String lanesPath,
        List<String> events,
        boolean canOpen,
        String date,
        Optional<EntryForm> entering,
        Optional<LaneDraw> lanes,
        List<Integer> moves,
        boolean canRemove) {
    private static final int BOWLERS_A_LANE = 3;

    public record Tick(String name, boolean ticked) {}

    /** Who is in the squad: ticks for bowlers alone, or else a line for each team. */
    public record EntryForm(int seen, boolean open, int teamSize, List<Tick> bowlers, String teams) {}

    public record LaneDraw(boolean open, int first, int count, int move) {}

    /** What the finals need of the director. A call's path is that of the squad that it would open. */
    public record Calls(String path, int lane, List<CallView> calls, List<Question> questions) {}

    public record CallView(String event, Message text, boolean isRollOff) {}

    public record Question(String path, Message text, boolean canReseat) {}

    static Calls calls(CompetitionSnapshot snapshot) {
        FinalsWords words = new FinalsWords(snapshot.labels());
        TournamentStandings standings = TournamentStandings.now(snapshot.results());
        List<CallView> calls = new ArrayList<>();
        List<Question> questions = new ArrayList<>();
        for (Event event : standings.rules().events()) {
            if (event.round().isPresent()) {
                FinalsProgress finals = standings.table(event).finals();
                finals.next()
                        .ifPresent(call -> calls.add(new CallView(
                                event.name(),
                                withMissing(words.of(call), call, snapshot),
                                call.squad().isRollOff())));
                finals.disputes()
                        .forEach(dispute -> questions.add(new Question(
                                EditRoutes.path(snapshot.id(), dispute.session()),
                                words.of(dispute),
                                !dispute.isTied())));
            }
        }
        return new Calls(
                EditRoutes.path(snapshot.id(), SquadEditor.nextSession(snapshot.competition())),
                snapshot.competition().firstLane(),
                calls,
                questions);
    }

    /** Nothing says that an event's last squad has been opened, so the director is told who has been in none. */
    private static Message withMissing(Message text, FinalsProgress.NextSquad call, CompetitionSnapshot snapshot) {
        Tournament rules = Tournament.of(snapshot.competition());
        Event before = rules.event(call.squad().event())
                .flatMap(Event::round)
                .flatMap(round -> rules.event(round.after()))
                .orElseThrow();
        boolean isFirst = call.squad().match() <= (call.squad().isRollOff() ? 0 : 1);
        long missing = isFirst && before.isOpen() ? missingFrom(snapshot, before) : 0;
        return missing == 0 ? text : Message.of("tournament.call.missing", text, missing, before.name());
    }

    private static long missingFrom(CompetitionSnapshot snapshot, Event event) {
        Set<BowlerId> entered = new HashSet<>();
        TournamentStandings.now(snapshot.results())
                .squadScores()
                .in(event)
                .forEach(entry -> entered.addAll(entry.bowlers()));
        return snapshot.competition().roster().stream()
                .filter(member -> !entered.contains(member.bowler()))
                .count();
    }

    static SquadView of(CompetitionSnapshot snapshot, int session, LocalDate today) {
        Competition competition = snapshot.competition();
        Tournament rules = Tournament.of(competition);
        Optional<Squad> squad = Squad.in(competition, session);
        int games = competition.cardRules(session).games();
        Optional<Event> event = squad.map(Squad::event).flatMap(rules::event);
        List<EntrySeries> entries = event.isEmpty()
                ? List.of()
                : TournamentStandings.now(snapshot.results()).squadScores().in(session);
        boolean unbowled = snapshot.results().counted(session).stream()
                .noneMatch(card -> card.hasScores() || card.card().isStarted());
        List<Integer> inUse = SquadEditor.lanesInUse(competition.cardsOf(session));
        Squad.LaneMoves moves = squad.map(Squad::moves).orElse(Squad.LaneMoves.NONE);
        int wanted = Math.min(
                entries.size(),
                (LaneSeating.present(competition, session).size() + BOWLERS_A_LANE - 1) / BOWLERS_A_LANE);
        LaneDraw draw = new LaneDraw(
                inUse.isEmpty(),
                inUse.isEmpty() ? competition.firstLane() : inUse.get(0),
                inUse.isEmpty() ? wanted : inUse.size(),
                moves.right());
        return new SquadView(
                EditRoutes.path(snapshot.id(), session),
                inUse.isEmpty() ? "" : CompetitionRoutes.path(snapshot.id()) + "/lanes?week=" + session,
                rules.events().stream()
                        .filter(Event::isOpen)
                        .sorted(Comparator.comparing(each -> missingFrom(snapshot, each) == 0))
                        .map(Event::name)
                        .toList(),
                session == SquadEditor.nextSession(competition),
                today.toString(),
                event.filter(Event::isOpen).map(open -> entering(snapshot, open, entries)),
                Optional.of(draw)
                        .filter(each -> unbowled
                                && !entries.isEmpty()
                                && squad.orElseThrow().match() == 0),
                IntStream.of(moves.game() - 1, moves.game() + 1)
                        .filter(game -> moves.right() > 0 && game >= 1 && game <= games)
                        .boxed()
                        .toList(),
                event.isPresent() && unbowled);
    }

    private static EntryForm entering(CompetitionSnapshot snapshot, Event event, List<EntrySeries> entries) {
        Labels labels = snapshot.labels();
        Set<BowlerId> entered =
                entries.stream().flatMap(entry -> entry.bowlers().stream()).collect(Collectors.toSet());
        List<Tick> ticks = snapshot.competition().roster().stream()
                .map(member -> new Tick(labels.of(member.bowler()), entered.contains(member.bowler())))
                .sorted(Comparator.comparing(Tick::name))
                .toList();
        // A name such as "Kim, Ann" has a comma of its own.
        String between = ticks.stream().anyMatch(tick -> tick.name().contains(",")) ? "; " : ", ";
        String teams = entries.stream()
                .map(entry -> entry.team() + ": "
                        + entry.bowlers().stream().map(labels::of).collect(Collectors.joining(between)))
                .collect(Collectors.joining("\n"));
        return new EntryForm(snapshot.log().number(), entries.isEmpty(), event.teamSize(), ticks, teams);
    }
}
