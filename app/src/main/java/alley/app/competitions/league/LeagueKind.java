package alley.app.competitions.league;

import alley.app.competitions.Editing;
import alley.app.competitions.Kind;
import alley.app.competitions.Opened;
import alley.app.competitions.RosterColumn;
import alley.app.competitions.SheetRows;
import alley.app.competitions.rules.Formats;
import alley.app.competitions.words.PlainTable;
import alley.app.competitions.words.StandingsJson;
import alley.competition.Competition;
import alley.competition.Season;
import alley.competition.cards.Scorecard;
import alley.competition.league.Fixtures;
import alley.competition.league.League;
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
    public String name() {
        return League.KIND;
    }

    @Override
    public PlainTable ranking(Opened opened, int week) {
        List<List<Object>> rows = new ArrayList<>();
        for (TeamSeason team : standings(opened, week).teams()) {
            rows.add(List.of(
                    team.place(),
                    opened.labels().of(team.team()),
                    Formats.points(team.points()),
                    Formats.points(team.pointsIn(week)),
                    team.scratchPins(),
                    team.totalPins()));
        }
        return new PlainTable(
                List.of(
                        "league.place",
                        "desk.team",
                        "league.points",
                        "league.this-week",
                        "league.scratch-pins",
                        "league.total-pins"),
                rows);
    }

    @Override
    public PlainTable bowlers(Opened opened, int week) {
        return PlainTable.ofBowlers(
                standings(opened, week),
                opened.labels(),
                List.of("desk.handicap", "desk.team"),
                bowler -> List.of(
                        bowler.next().handicap(),
                        opened.labels().of(bowler.membership().team())));
    }

    @Override
    public StandingsJson json(Opened opened, int week) {
        LeagueStandings standings = standings(opened, week);
        List<StandingsJson.Team> teams = new ArrayList<>();
        for (TeamSeason team : standings.teams()) {
            teams.add(new StandingsJson.Team(
                    team.place(),
                    opened.labels().of(team.team()),
                    Formats.points(team.pointsIn(week)),
                    Formats.points(team.points()),
                    Formats.points(team.seasonPoints()),
                    team.scratchPins(),
                    team.totalPins(),
                    team.team().value(),
                    StandingsJson.orNull(opened.competition().division(team.team())),
                    Formats.points(team.pointsLost()),
                    team.percentWon(),
                    Formats.points(team.tally().gamesWon()),
                    Formats.points(team.tally().gamesLost())));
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
    public List<RosterColumn> rosterColumns() {
        return List.of(
                RosterColumn.TEAM,
                RosterColumn.ENTERING,
                RosterColumn.NUMBER,
                RosterColumn.GENDER,
                RosterColumn.DIVISION,
                RosterColumn.TEAM_NUMBER);
    }

    @Override
    public List<Scorecard> exported(Season season, int week) {
        return season.counted(week);
    }

    @Override
    public void store(Editing editing, SheetRows rows, boolean merge) {
        new SheetMatches(editing, rows, merge).store();
    }
}
