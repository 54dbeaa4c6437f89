package alley.app.competitions.club;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import alley.app.competitions.Editing;
import alley.app.competitions.Kind;
import alley.app.competitions.Opened;
import alley.app.competitions.SheetLanes;
import alley.app.competitions.SheetRows;
import alley.app.competitions.columns.FileColumn;
import alley.app.competitions.columns.RosterField;
import alley.app.competitions.rules.FormatRules;
import alley.app.competitions.words.BowlerTables;
import alley.app.competitions.words.StandingsJson;
import alley.app.tables.Table;
import alley.competition.Competition;
import alley.competition.Season;
import alley.competition.cards.Row;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.club.ClubRank;
import alley.competition.club.ClubStandings;
import alley.competition.club.NightInsertion;
import alley.competition.club.NightResult;
import alley.competition.figures.BowlerStanding;
import alley.competition.roster.BowlerId;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** A club, as files, the terminal, a group chat and programs have it. */
public final class ClubKind implements Kind {
    public static ClubStandings standings(Opened opened, int week) {
        return (ClubStandings) opened.season().standings(week);
    }

    @Override
    public FormatRules rules() {
        return new ClubRules();
    }

    @Override
    public Table<?> ranking(Opened opened, int week) {
        NightResult night = NightResult.of(opened.season(), week);
        Table<ClubRank> table = Table.of(night.ranks());
        table.number("league.place", ClubRank::place);
        table.name("desk.name", rank -> opened.labels().of(rank.bowler()));
        table.text("games.title", ClubKind::games);
        table.number("league.scratch", ClubRank::scratch);
        table.number("desk.handicap", ClubRank::handicap);
        table.number("board.total", ClubRank::total);
        if (night.hasBases()) {
            table.number("club.base", rank -> BowlerTables.orEmpty(rank.base()));
            table.number("club.difference", ClubRank::differencePerGame);
        }
        return table;
    }

    @Override
    public Table<?> bowlers(Opened opened, int week) {
        ClubStandings standings = standings(opened, week);
        Table<BowlerStanding> table = BowlerTables.seasons(standings, opened.labels());
        table.number("league.low", row -> row.season().low());
        table.number("league.attendance", standings::attendance);
        return table;
    }

    @Override
    public StandingsJson json(Opened opened, int week) {
        ClubStandings standings = standings(opened, week);
        List<StandingsJson.Night> night = new ArrayList<>();
        Map<String, Integer> teams = new HashMap<>();
        standings.night().teams().forEach(team -> teams.put(team.name(), team.difference()));
        for (ClubRank rank : standings.night().ranks()) {
            night.add(new StandingsJson.Night(
                    rank.place(),
                    opened.labels().of(rank.bowler()),
                    rank.membership().guest(),
                    rank.handicap(),
                    rank.total(),
                    rank.games(),
                    rank.base().isEmpty() ? null : rank.base().getAsInt(),
                    rank.difference(),
                    rank.differencePerGame(),
                    StandingsJson.orNull(rank.team()),
                    teams.get(rank.team())));
        }
        return new StandingsJson(
                week,
                List.of(),
                standings.bowlers().stream()
                        .map(row -> StandingsJson.Bowler.of(row, true, standings, opened.labels()))
                        .toList(),
                night);
    }

    public static String games(ClubRank rank) {
        return rank.games().stream().map(String::valueOf).collect(joining(" "));
    }

    @Override
    public List<RosterField> rosterColumns() {
        return List.of(
                RosterField.ENTERING,
                RosterField.HANDICAP,
                RosterField.GUEST,
                RosterField.PENALTY,
                RosterField.NUMBER,
                RosterField.GENDER);
    }

    @Override
    public List<FileColumn> scoreColumns() {
        return List.of(FileColumn.TEAM, FileColumn.NIGHT_KIND, FileColumn.TEAMS_BY, FileColumn.CLEAN);
    }

    @Override
    public Map<FileColumn, String> sittingCells(Season season, int week, BowlerId bowler) {
        return SheetNights.cells(season, week, bowler);
    }

    /** Someone who is on two lanes is written where their games count. */
    @Override
    public List<Scorecard> exported(Season season, int week) {
        List<Scorecard> cards = season.counted(week);
        Predicate<Row> empty = row -> row.scores().stream().allMatch(Score.NONE::equals);
        Set<BowlerId> bowling = cards.stream()
                .flatMap(card -> card.rows().stream())
                .filter(empty.negate())
                .map(Row::bowler)
                .collect(toSet());
        Predicate<Row> idle = empty.and(row -> bowling.contains(row.bowler()));
        return cards.stream()
                .map(card -> new Scorecard(
                        card.card(),
                        card.games(),
                        card.rows().stream().filter(idle.negate()).toList()))
                .filter(card -> !card.rows().isEmpty() || card.card().lines().isEmpty())
                .toList();
    }

    @Override
    public boolean hasAWeekForEachDate() {
        return true;
    }

    @Override
    public Competition withSessionOn(Season season, LocalDate date) {
        return NightInsertion.withNightOn(season, date);
    }

    @Override
    public void store(Editing editing, SheetRows rows, boolean merge) {
        SheetLanes.store(editing, rows, merge, rows::weekOf);
        SheetNights.store(editing, rows, merge);
    }

    @Override
    public boolean hostSetsAverages() {
        return true;
    }
}
