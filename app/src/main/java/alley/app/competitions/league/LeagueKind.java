package alley.app.competitions.league;

import alley.app.competitions.Editing;
import alley.app.competitions.Kind;
import alley.app.competitions.Opened;
import alley.app.competitions.SheetRows;
import alley.app.competitions.columns.RosterField;
import alley.app.competitions.rules.FormatRules;
import alley.app.competitions.rules.Numbers;
import alley.app.competitions.words.BowlerTables;
import alley.app.competitions.words.StandingsJson;
import alley.app.tables.Table;
import alley.competition.Competition;
import alley.competition.figures.BowlerStanding;
import alley.competition.league.Fixtures;
import alley.competition.league.LeagueStandings;
import alley.competition.league.TeamSeason;
import java.util.ArrayList;
import java.util.List;

/** A league of teams, as files, the terminal and programs have it. */
public final class LeagueKind implements Kind {
    public static LeagueStandings standings(Opened opened, int week) {
        return (LeagueStandings) opened.season().standings(week);
    }

    @Override
    public FormatRules rules() {
        return new LeagueRules();
    }

    @Override
    public Table<?> ranking(Opened opened, int week) {
        Table<TeamSeason> table = Table.of(standings(opened, week).teams());
        table.number("league.place", TeamSeason::place);
        table.name("desk.team", team -> opened.labels().of(team.team()));
        table.number("league.points", team -> Numbers.points(team.points()));
        table.number("league.this-week", team -> Numbers.points(team.pointsIn(week)));
        table.number("league.scratch-pins", TeamSeason::scratchPins);
        table.number("league.total-pins", TeamSeason::totalPins);
        return table;
    }

    @Override
    public Table<?> bowlers(Opened opened, int week) {
        Table<BowlerStanding> table = BowlerTables.seasons(standings(opened, week), opened.labels());
        table.number("desk.handicap", row -> row.next().handicap());
        table.name("desk.team", row -> opened.labels().of(row.membership().team()));
        return table;
    }

    @Override
    public StandingsJson json(Opened opened, int week) {
        LeagueStandings standings = standings(opened, week);
        List<StandingsJson.Team> teams = new ArrayList<>();
        for (TeamSeason team : standings.teams()) {
            teams.add(new StandingsJson.Team(
                    team.place(),
                    opened.labels().of(team.team()),
                    Numbers.points(team.pointsIn(week)),
                    Numbers.points(team.points()),
                    Numbers.points(team.seasonPoints()),
                    team.scratchPins(),
                    team.totalPins(),
                    team.team().value(),
                    StandingsJson.orNull(opened.competition().division(team.team())),
                    Numbers.points(team.pointsLost()),
                    team.percentWon(),
                    Numbers.points(team.tally().gamesWon()),
                    Numbers.points(team.tally().gamesLost())));
        }
        List<StandingsJson.Bowler> bowlers = standings.bowlers().stream()
                .map(row -> StandingsJson.Bowler.of(row, row.next().average().exists(), standings, opened.labels()))
                .toList();
        return new StandingsJson(week, teams, bowlers, null);
    }

    @Override
    public int lastWeek(Competition competition) {
        return Fixtures.lastWeek(competition);
    }

    @Override
    public List<RosterField> rosterColumns() {
        return List.of(
                RosterField.TEAM,
                RosterField.ENTERING,
                RosterField.NUMBER,
                RosterField.GENDER,
                RosterField.DIVISION,
                RosterField.TEAM_NUMBER);
    }

    @Override
    public void store(Editing editing, SheetRows rows, boolean merge) {
        new SheetMatches(editing, rows, merge).store();
    }
}
