package alley.app.competitions.club;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import alley.app.competitions.Editing;
import alley.app.competitions.Kind;
import alley.app.competitions.Opened;
import alley.app.competitions.RosterColumn;
import alley.app.competitions.ScoreColumn;
import alley.app.competitions.SheetLanes;
import alley.app.competitions.SheetRows;
import alley.app.competitions.words.PlainTable;
import alley.app.competitions.words.StandingsJson;
import alley.competition.Competition;
import alley.competition.Season;
import alley.competition.cards.Row;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.club.Club;
import alley.competition.club.ClubRank;
import alley.competition.club.ClubStandings;
import alley.competition.club.NightResult;
import alley.competition.roster.BowlerId;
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
    public String name() {
        return Club.KIND;
    }

    @Override
    public PlainTable ranking(Opened opened, int week) {
        NightResult night = NightResult.of(opened.season(), week);
        List<List<Object>> rows = new ArrayList<>();
        for (ClubRank rank : night.ranks()) {
            List<Object> row = new ArrayList<>(List.of(
                    rank.place(),
                    opened.labels().of(rank.bowler()),
                    games(rank),
                    rank.scratch(),
                    rank.handicap(),
                    rank.total()));
            row.addAll(
                    night.hasBases()
                            ? List.of(rank.base().isEmpty() ? "" : rank.base().getAsInt(), rank.differencePerGame())
                            : List.of());
            rows.add(row);
        }
        List<String> headings = new ArrayList<>(
                List.of("league.place", "desk.name", "games.title", "league.scratch", "desk.handicap", "board.total"));
        headings.addAll(night.hasBases() ? List.of("club.base", "club.difference") : List.of());
        return new PlainTable(headings, rows);
    }

    @Override
    public PlainTable bowlers(Opened opened, int week) {
        ClubStandings standings = standings(opened, week);
        return PlainTable.ofBowlers(
                standings,
                opened.labels(),
                List.of("league.low", "league.attendance"),
                bowler -> List.of(bowler.season().low(), standings.attendance(bowler)));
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
    public int lastWeek(Competition competition) {
        return competition.lastWeek();
    }

    @Override
    public List<RosterColumn> rosterColumns() {
        return List.of(
                RosterColumn.ENTERING,
                RosterColumn.HANDICAP,
                RosterColumn.GUEST,
                RosterColumn.PENALTY,
                RosterColumn.NUMBER,
                RosterColumn.GENDER);
    }

    @Override
    public Set<ScoreColumn> scoreColumns() {
        return Set.of(ScoreColumn.TEAM, ScoreColumn.NIGHT_KIND, ScoreColumn.TEAMS_BY, ScoreColumn.CLEAN);
    }

    @Override
    public Map<ScoreColumn, String> sittingCells(Season season, int week, BowlerId bowler) {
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
    public void store(Editing editing, SheetRows rows, boolean merge) {
        SheetLanes.store(editing, rows, merge, rows::weekOf);
        SheetNights.store(editing, rows, merge);
    }

    @Override
    public boolean hostSetsAverages() {
        return true;
    }
}
