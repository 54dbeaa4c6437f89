package alley.app.web.competitions.tournament;

import alley.app.competitions.Opened;
import alley.app.competitions.Seating;
import alley.app.competitions.tournament.FinalsWords;
import alley.app.competitions.tournament.Squads;
import alley.app.competitions.words.Labels;
import alley.app.text.Message;
import alley.app.web.competitions.CompetitionRoutes;
import alley.app.web.competitions.Edits;
import alley.competition.Competition;
import alley.competition.roster.BowlerId;
import alley.competition.tournament.Attempt;
import alley.competition.tournament.Event;
import alley.competition.tournament.Finals;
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
        Optional<Entering> entering,
        Optional<LaneDraw> lanes,
        List<Integer> moves,
        boolean canRemove) {
    private static final int BOWLERS_A_LANE = 3;

    public record Tick(String name, boolean ticked) {}

    /** Who is in the squad: ticks for bowlers alone, or else a line for each team. */
    public record Entering(int seen, boolean open, int teamSize, List<Tick> bowlers, String teams) {}

    public record LaneDraw(boolean open, int first, int count, int move) {}

    /** What the finals need of the director. A call's path is that of the squad that it would open. */
    public record Calls(String path, int lane, List<Call> calls, List<Question> questions) {}

    public record Call(String event, Message text, boolean isRollOff) {}

    public record Question(String path, Message text, boolean canReseat) {}

    static Calls calls(Opened opened) {
        FinalsWords words = new FinalsWords(opened.labels());
        TournamentStandings standings = TournamentStandings.now(opened.season());
        List<Call> calls = new ArrayList<>();
        List<Question> questions = new ArrayList<>();
        for (Event event : standings.rules().events()) {
            if (event.round().isPresent()) {
                Finals finals = standings.table(event).finals();
                finals.next()
                        .ifPresent(call -> calls.add(new Call(
                                event.name(),
                                withMissing(words.of(call), call, opened),
                                call.squad().isRollOff())));
                finals.disputes()
                        .forEach(dispute -> questions.add(new Question(
                                Edits.path(opened.id(), dispute.week()), words.of(dispute), !dispute.isTied())));
            }
        }
        return new Calls(
                Edits.path(opened.id(), Squads.nextWeek(opened.competition())),
                opened.competition().firstLane(),
                calls,
                questions);
    }

    /** Nothing says that an event's last squad has been opened, so the director is told who has been in none. */
    private static Message withMissing(Message text, Finals.Call call, Opened opened) {
        Tournament rules = Tournament.of(opened.competition());
        Event before = rules.event(call.squad().event())
                .flatMap(Event::round)
                .flatMap(round -> rules.event(round.after()))
                .orElseThrow();
        boolean isFirst = call.squad().match() <= (call.squad().isRollOff() ? 0 : 1);
        long missing = isFirst && before.isOpen() ? missingFrom(opened, before) : 0;
        return missing == 0 ? text : Message.of("tournament.call.missing", text, missing, before.name());
    }

    private static long missingFrom(Opened opened, Event event) {
        Set<BowlerId> entered = new HashSet<>();
        TournamentStandings.now(opened.season()).tries().in(event).forEach(entry -> entered.addAll(entry.bowlers()));
        return opened.competition().roster().stream()
                .filter(member -> !entered.contains(member.bowler()))
                .count();
    }

    static SquadView of(Opened opened, int week, LocalDate today) {
        Competition competition = opened.competition();
        Tournament rules = Tournament.of(competition);
        Optional<Squad> squad = Squad.in(competition, week);
        int games = competition.cardRules(week).games();
        Optional<Event> event = squad.map(Squad::event).flatMap(rules::event);
        List<Attempt> entries = event.isEmpty()
                ? List.of()
                : TournamentStandings.now(opened.season()).tries().in(week);
        boolean unbowled = opened.season().counted(week).stream()
                .noneMatch(card -> card.hasScores() || card.card().isStarted());
        List<Integer> inUse = Squads.lanesInUse(competition.week(week));
        Squad.Moves moves = squad.map(Squad::moves).orElse(Squad.Moves.NONE);
        int wanted = Math.min(
                entries.size(), (Seating.present(competition, week).size() + BOWLERS_A_LANE - 1) / BOWLERS_A_LANE);
        LaneDraw draw = new LaneDraw(
                inUse.isEmpty(),
                inUse.isEmpty() ? competition.firstLane() : inUse.get(0),
                inUse.isEmpty() ? wanted : inUse.size(),
                moves.right());
        return new SquadView(
                Edits.path(opened.id(), week),
                inUse.isEmpty() ? "" : CompetitionRoutes.path(opened.id()) + "/lanes?week=" + week,
                rules.events().stream()
                        .filter(Event::isOpen)
                        .sorted(Comparator.comparing(each -> missingFrom(opened, each) == 0))
                        .map(Event::name)
                        .toList(),
                week == Squads.nextWeek(competition),
                today.toString(),
                event.filter(Event::isOpen).map(open -> entering(opened, open, entries)),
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

    private static Entering entering(Opened opened, Event event, List<Attempt> entries) {
        Labels labels = opened.labels();
        Set<BowlerId> entered =
                entries.stream().flatMap(entry -> entry.bowlers().stream()).collect(Collectors.toSet());
        List<Tick> ticks = opened.competition().roster().stream()
                .map(member -> new Tick(labels.of(member.bowler()), entered.contains(member.bowler())))
                .sorted(Comparator.comparing(Tick::name))
                .toList();
        // A name such as "Kim, Ann" has a comma of its own.
        String between = ticks.stream().anyMatch(tick -> tick.name().contains(",")) ? "; " : ", ";
        String teams = entries.stream()
                .map(entry -> entry.team() + ": "
                        + entry.bowlers().stream().map(labels::of).collect(Collectors.joining(between)))
                .collect(Collectors.joining("\n"));
        return new Entering(opened.log().number(), entries.isEmpty(), event.teamSize(), ticks, teams);
    }
}
