package alley.app.cli.competitions;

import alley.app.leagues.Tables;
import alley.bowling.league.BowlerSeason;
import alley.bowling.league.ClubRank;
import alley.bowling.league.Standings;
import alley.bowling.league.Starter;
import alley.bowling.league.TeamSeason;
import java.util.List;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Standings as {@code alley league standings --format json} prints them. */
final class StandingsJson {
    private StandingsJson() {}

    static ObjectNode of(Standings standings) {
        Tables tables = new Tables(standings);
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("week", standings.week());
        ArrayNode teams = json.putArray("teams");
        for (TeamSeason team : standings.teams()) {
            teams.addObject()
                    .put("place", team.place())
                    .put("team", team.team())
                    .put("weekPoints", Tables.number(tables.weekPoints(team)))
                    .put("points", Tables.number(team.points()))
                    .put("seasonPoints", Tables.number(team.seasonPoints()))
                    .put("scratchPins", team.scratchPins())
                    .put("totalPins", team.totalPins());
        }
        ArrayNode bowlers = json.putArray("bowlers");
        for (BowlerSeason bowler : standings.bowlers()) {
            Starter next = standings.starter(bowler.bowler(), List.of());
            bowlers.addObject()
                    .put("bowler", bowler.bowler())
                    .put(
                            "team",
                            bowler.member().team().isEmpty()
                                    ? null
                                    : bowler.member().team())
                    .put("games", bowler.games())
                    .put("pins", bowler.pins())
                    .put(
                            "average",
                            next.average().exists()
                                    ? Integer.valueOf(next.average().value())
                                    : null)
                    .put(
                            "handicap",
                            next.average().exists() || standings.settings().isClub()
                                    ? Integer.valueOf(next.handicap())
                                    : null)
                    .put(
                            "highGame",
                            bowler.games() == 0
                                    ? null
                                    : Integer.valueOf(bowler.bests().game()))
                    .put("lowGame", bowler.games() == 0 ? null : Integer.valueOf(bowler.low()))
                    .put(
                            "highSeries",
                            bowler.bests().series() == 0
                                    ? null
                                    : Integer.valueOf(bowler.bests().series()))
                    .put("attendance", tables.attendance(bowler));
        }
        if (standings.settings().isClub()) {
            ArrayNode night = json.putArray("night");
            for (ClubRank rank : ClubRank.of(standings)) {
                ArrayNode games = night.addObject()
                        .put("place", rank.place())
                        .put("bowler", rank.member().bowler())
                        .put("guest", rank.member().guest())
                        .put("handicap", rank.member().handicap())
                        .put("total", rank.total())
                        .putArray("games");
                rank.games().forEach(games::add);
            }
        }
        return json;
    }
}
