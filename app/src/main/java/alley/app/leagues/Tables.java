package alley.app.leagues;

import static java.util.stream.Collectors.joining;

import alley.app.text.Language;
import alley.bowling.league.BowlerSeason;
import alley.bowling.league.ClubRank;
import alley.bowling.league.Standings;
import alley.bowling.league.Starter;
import alley.bowling.league.TeamSeason;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** Standings as plain tables and as a chat message, the same in the terminal and in a download. */
public record Tables(Standings standings) {
    /** The headings are message keys. */
    public record Grid(List<String> headings, List<List<Object>> rows) {}

    /** The teams, or a club's ranking of the night. */
    public Grid ranking() {
        if (standings.settings().isClub()) {
            return new Grid(
                    List.of(
                            "league.place",
                            "desk.name",
                            "games.title",
                            "league.scratch",
                            "desk.handicap",
                            "board.total"),
                    ClubRank.of(standings).stream()
                            .map(rank -> List.<Object>of(
                                    rank.place(),
                                    rank.member().bowler(),
                                    games(rank),
                                    rank.scratch(),
                                    rank.member().handicap(),
                                    rank.total()))
                            .toList());
        }
        return new Grid(
                List.of(
                        "league.place",
                        "desk.team",
                        "league.points",
                        "league.this-week",
                        "league.scratch-pins",
                        "league.total-pins"),
                standings.teams().stream()
                        .map(team -> List.<Object>of(
                                team.place(),
                                team.team(),
                                number(team.points()),
                                number(weekPoints(team)),
                                team.scratchPins(),
                                team.totalPins()))
                        .toList());
    }

    public double weekPoints(TeamSeason team) {
        return team.weeks().getOrDefault(standings.week(), 0.0);
    }

    public static BigDecimal number(double points) {
        return new BigDecimal(Workings.points(points));
    }

    /** The share of nights that a bowler came to, in percent. */
    public int attendance(BowlerSeason bowler) {
        return 100 * bowler.nights() / Math.max(1, standings.nights());
    }

    public Grid bowlers() {
        boolean club = standings.settings().isClub();
        return new Grid(
                club
                        ? List.of(
                                "desk.name",
                                "stats.average",
                                "league.pins",
                                "stats.games",
                                "league.high",
                                "league.low",
                                "league.attendance")
                        : List.of(
                                "desk.name",
                                "stats.average",
                                "league.pins",
                                "stats.games",
                                "league.high",
                                "desk.handicap",
                                "desk.team"),
                standings.bowlers().stream()
                        .map(bowler -> {
                            Starter next = standings.starter(bowler.bowler(), List.of());
                            return List.<Object>of(
                                    bowler.bowler(),
                                    next.average().exists() ? next.average().value() : "",
                                    bowler.pins(),
                                    bowler.games(),
                                    bowler.bests().game(),
                                    club ? bowler.low() : next.handicap(),
                                    club ? attendance(bowler) : bowler.member().team());
                        })
                        .toList());
    }

    private static String games(ClubRank rank) {
        return rank.games().stream().map(String::valueOf).collect(joining(" "));
    }

    /** Short lines with no columns, because a chat's letters are not all one width. */
    public String chat(String title, Language language) {
        return ClubRank.of(standings).stream()
                .map(rank -> language.text(
                        "league.chat",
                        rank.place(),
                        rank.member().bowler()
                                + (rank.member().guest() ? " (" + language.text("league.guest") + ")" : ""),
                        rank.total(),
                        games(rank)
                                + (rank.member().handicap() == 0
                                        ? ""
                                        : ", "
                                                + language.text(
                                                        "board.handicap",
                                                        String.format(
                                                                Locale.ROOT,
                                                                "%+d",
                                                                rank.member().handicap())))))
                .collect(joining("\n", title + "\n", ""));
    }
}
