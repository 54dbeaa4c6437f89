package alley.app.competitions.tournament;

import alley.app.competitions.Editing;
import alley.app.competitions.Kind;
import alley.app.competitions.Opened;
import alley.app.competitions.SheetRows;
import alley.app.competitions.columns.FileColumn;
import alley.app.competitions.columns.RosterField;
import alley.app.competitions.rules.Amounts;
import alley.app.competitions.rules.FormatRules;
import alley.app.competitions.words.BowlerTables;
import alley.app.competitions.words.Labels;
import alley.app.competitions.words.StandingsJson;
import alley.app.tables.Table;
import alley.app.text.Message;
import alley.competition.Season;
import alley.competition.figures.BowlerStanding;
import alley.competition.roster.BowlerId;
import alley.competition.tournament.Attempt;
import alley.competition.tournament.Event;
import alley.competition.tournament.EventTable;
import alley.competition.tournament.Result;
import alley.competition.tournament.Squad;
import alley.competition.tournament.Tournament;
import alley.competition.tournament.TournamentStandings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A tournament, as files, the terminal and programs have it. */
public final class TournamentKind implements Kind {
    private record EventResult(String event, Result result) {}

    public static TournamentStandings standings(Opened opened, int week) {
        return (TournamentStandings) opened.season().standings(week);
    }

    /** An entry's name: its team's, or else its bowler's. */
    public static String nameOf(Result row, Labels labels) {
        return row.attempt().team().isEmpty()
                ? labels.of(row.lead())
                : row.attempt().team();
    }

    @Override
    public FormatRules rules() {
        return new TournamentRules();
    }

    @Override
    public Table<?> ranking(Opened opened, int week) {
        List<EventResult> rows = new ArrayList<>();
        for (EventTable event : standings(opened, week).tables()) {
            event.rows()
                    .forEach(result -> rows.add(new EventResult(event.event().name(), result)));
        }
        Amounts amounts = Amounts.of(opened.competition());
        Table<EventResult> table = Table.of(rows);
        table.text("columns.event", EventResult::event);
        table.text("league.division", row -> row.result().division());
        table.number("league.place", row -> row.result().place());
        table.name("desk.name", row -> nameOf(row.result(), opened.labels()));
        table.number("league.scratch", row -> row.result().pins().scratch());
        table.number("board.total", row -> row.result().total());
        table.number(
                "money.kind.PRIZE",
                row -> row.result().prize() == 0
                        ? ""
                        : amounts.exact(row.result().prize()));
        return table.withoutEmptyColumns();
    }

    @Override
    public Table<?> bowlers(Opened opened, int week) {
        Tournament rules = Tournament.of(opened.competition());
        Table<BowlerStanding> table = BowlerTables.seasons(standings(opened, week), opened.labels());
        table.number("desk.handicap", row -> row.next().handicap());
        table.text(
                "league.division",
                row -> rules.divisionOf(row.membership().entering().orElse(0)));
        return table.withoutEmptyColumns();
    }

    @Override
    public StandingsJson json(Opened opened, int week) {
        TournamentStandings standings = standings(opened, week);
        return new StandingsJson(
                week,
                List.of(),
                standings.bowlers().stream()
                        .map(row -> StandingsJson.Bowler.of(row, true, standings, opened.labels()))
                        .toList(),
                null);
    }

    @Override
    public List<RosterField> rosterColumns() {
        return List.of(RosterField.ENTERING, RosterField.HANDICAP, RosterField.ENTERS, RosterField.NUMBER);
    }

    @Override
    public boolean worksOutHandicaps() {
        return true;
    }

    @Override
    public List<FileColumn> otherRosterColumns() {
        return List.of();
    }

    @Override
    public String rosterFileName() {
        return "bowlers.csv";
    }

    @Override
    public boolean importReplacesRoster() {
        return true;
    }

    @Override
    public List<FileColumn> scoreColumns() {
        return List.of(FileColumn.EVENT, FileColumn.SQUAD, FileColumn.ENTRY);
    }

    @Override
    public Map<FileColumn, String> sittingCells(Season season, int week, BowlerId bowler) {
        Squad squad = Squad.in(season.competition(), week).orElseThrow();
        return Map.of(
                FileColumn.EVENT,
                squad.event(),
                FileColumn.SQUAD,
                SheetSquads.cell(squad),
                FileColumn.ENTRY,
                season.competition().sitting(week).teamOf(bowler));
    }

    @Override
    public void store(Editing editing, SheetRows rows, boolean merge) {
        new SheetSquads(editing, rows).store(merge);
    }

    @Override
    public void renamed(Editing editing, String was, String name) {
        Squad.all(editing.competition()).forEach((week, squad) -> {
            if (squad.event().equals(was)) {
                editing.set(editing.competition()
                        .withSitting(week, editing.competition().sitting(week).with(squad.named(name, squad.name()))));
            }
        });
    }

    /** A squad must be of an event that is bowled, and its teams of that event's size. */
    @Override
    public List<Message> faults(Season season, Labels labels) {
        TournamentStandings standings = TournamentStandings.now(season);
        List<Message> faults = new ArrayList<>();
        Squad.all(season.competition()).forEach((week, squad) -> {
            boolean isOfARound = squad.isRollOff()
                    || squad.match() > 0
                    || !squad.seeds().field().isEmpty();
            Optional<Event> event = standings
                    .rules()
                    .event(squad.event())
                    .filter(own -> own.sumOf().isEmpty() && (own.round().isPresent() || !isOfARound));
            if (event.isEmpty()) {
                faults.add(Message.of("tournament.has-squads", squad.event()));
                return;
            }
            event.get().round().ifPresent(round -> faults.addAll(inRound(round, week, squad, standings, labels)));
            for (Attempt entry : standings.tries().in(week)) {
                if (entry.bowlers().size() != event.get().teamSize()) {
                    faults.add(Message.of(
                            "tournament.wrong-size",
                            labels.week(week),
                            entry.team().isEmpty() ? labels.of(entry.lead()) : entry.team(),
                            entry.bowlers().size(),
                            event.get().teamSize()));
                }
            }
        });
        return faults.stream().distinct().toList();
    }

    /** Only those of the event before can be in a round, and a stepladder has one match fewer than it has seeds. */
    private static List<Message> inRound(
            Event.Round round, int week, Squad squad, TournamentStandings standings, Labels labels) {
        if (squad.match() >= round.cut()) {
            return List.of(Message.of("tournament.no-such-match", labels.week(week), round.cut() - 1));
        }
        Set<BowlerId> before = new HashSet<>();
        standings
                .table(standings.rules().event(round.after()).orElseThrow())
                .rows()
                .forEach(row -> before.addAll(row.attempt().bowlers()));
        return standings.tries().in(week).stream()
                .filter(entry -> Collections.disjoint(entry.bowlers(), before))
                .map(entry -> Message.of(
                        "tournament.not-qualified", labels.week(week), labels.of(entry.lead()), round.after()))
                .toList();
    }

    @Override
    public Map<Integer, Message> questions(Season season, Labels labels) {
        return new FinalsWords(labels).disputes(season);
    }
}
