package alley.app.web.competitions.league;

import alley.app.competitions.Opened;
import alley.app.competitions.league.Workings;
import alley.app.web.competitions.sheet.Figures;
import alley.app.web.competitions.sheet.Figures.Figure;
import alley.app.web.http.Page;
import alley.competition.cards.Card;
import alley.competition.figures.Average;
import alley.competition.figures.BowlerSeason;
import alley.competition.figures.BowlerStanding;
import alley.competition.figures.Starter;
import alley.competition.league.Forecast;
import alley.competition.league.LeagueStandings;
import alley.competition.league.Seat;
import alley.competition.league.TeamGame;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import alley.competition.roster.TeamId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Each team's roster with next week's averages, and then the substitutes. */
record RosterTables(Opened opened, LeagueStandings standings, Page page) {
    List<Figures> all() {
        Map<BowlerId, Membership> nextWeek = opened.competition().rosterIn(standings.week() + 1);
        Map<BowlerId, BowlerStanding> rows = new LinkedHashMap<>();
        nextWeek.forEach((bowler, member) -> rows.put(
                bowler, new BowlerStanding(bowler, member, BowlerSeason.START, standings.starter(bowler, List.of()))));
        standings
                .bowlers()
                .forEach(row -> rows.put(
                        row.bowler(),
                        new BowlerStanding(
                                row.bowler(),
                                nextWeek.getOrDefault(row.bowler(), row.membership()),
                                row.season(),
                                row.next())));
        List<Figures> tables = new ArrayList<>();
        for (TeamId team : Stream.concat(opened.competition().teams().stream(), Stream.of(TeamId.NONE))
                .toList()) {
            Map<BowlerId, BowlerStanding> own = new LinkedHashMap<>(rows);
            own.values().removeIf(row -> !row.membership().team().equals(team));
            if (!own.isEmpty()) {
                tables.add(table(team, own));
            }
        }
        return tables;
    }

    /** The line-up comes first, with its vacancies, and then the reserves. */
    private Figures table(TeamId team, Map<BowlerId, BowlerStanding> members) {
        List<Figures.Entry> rows = new ArrayList<>();
        Figure title = Figure.text(page.t("league.substitutes"));
        if (team.isTeam()) {
            TeamId opponent = opened.season().cards(standings.week() + 1).stream()
                    .filter(card -> card.team().equals(team))
                    .map(Card::opponent)
                    .findFirst()
                    .orElse(TeamId.NONE);
            Forecast forecast = standings.nextNight();
            TeamGame next =
                    forecast.game(forecast.lineUp(team), opponent.isTeam() ? forecast.lineUp(opponent) : List.of());
            title = Figure.text(opened.labels().numbered(team))
                    .small(
                            forecast.hasNewcomer(forecast.lineUp(team))
                                    ? page.t("league.figures-on-the-night")
                                    : page.t("league.team-figures", next.averages(), next.handicap()));
            for (Seat seat : next.seats()) {
                rows.add(Optional.ofNullable(members.remove(seat.bowler()))
                        .map(this::row)
                        .orElseGet(() -> vacancy(seat)));
            }
        }
        members.values().forEach(reserve -> rows.add(row(reserve)));
        return Figures.of(
                "",
                Stream.concat(
                                Stream.of(title),
                                Stream.of("league.avg", "league.hdcp", "league.pins", "league.gms")
                                        .map(key -> Figure.number(page.t(key))))
                        .toList(),
                rows);
    }

    private Figures.Entry vacancy(Seat seat) {
        return Figures.Entry.of(
                Figure.name(page.t("league.kind.VACANT")),
                Figure.number(page.t("league.book", seat.average())),
                Figure.number(seat.handicap()),
                Figure.number(""),
                Figure.number(""));
    }

    private Figures.Entry row(BowlerStanding bowler) {
        Workings why = new Workings(standings.nextRules(), opened.labels(), page.language());
        String name = opened.labels().of(bowler.bowler());
        Starter next = bowler.next();
        return new Figures.Entry(
                name,
                List.of(
                        Figure.name(name).small(bowler.membership().left() ? page.t("league.left") : ""),
                        average(next.average(), page).why(why.of(next.average())),
                        Figure.number(next.handicap()).why(why.handicap(next)),
                        Figure.number(bowler.season().pins()),
                        Figure.number(bowler.season().games())));
    }

    /** An entering average that stands in is marked. */
    static Figure average(Average average, Page page) {
        return average.basis() == Average.Basis.ENTERING
                ? Figure.number(page.t("league.book", average.value()))
                : Figure.of(average);
    }
}
