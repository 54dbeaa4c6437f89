package alley.app.web.competitions.tournament;

import alley.app.web.http.Page;
import alley.competition.tournament.CutLine;
import alley.competition.tournament.Event;
import alley.competition.tournament.EventTable;
import alley.competition.tournament.Result;
import alley.competition.tournament.TournamentStandings;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** The chase for a cut. */
final class Chase {
    private final EventTable table;
    private final int places;
    private final int perfect;
    private final CutLine line;
    private final Map<Result, Result> reEntries;
    private final Set<Result> wentOn = new HashSet<>();

    private Chase(EventTable table, Event round, TournamentStandings standings) {
        this.table = table;
        this.places = round.round().orElseThrow().cut();
        this.perfect = standings.rules().ruleSet().perfectScore();
        this.line = new CutLine(table, places);
        this.reEntries = standings.reEntries(table);
        standings.table(round).finals().fields().values().forEach(wentOn::addAll);
    }

    static Optional<Chase> of(EventTable table, TournamentStandings standings) {
        return standings.rules().roundAfter(table.event()).map(round -> new Chase(table, round, standings));
    }

    /** Whether the line runs right under this row, from 1. There is none through a tie, or once the round has begun. */
    boolean isLastIn(int row) {
        return row == places && wentOn.isEmpty() && !isTiedAtTheCut(table.rows().get(row - 1));
    }

    private boolean isTiedAtTheCut(Result row) {
        List<Result> rows = table.rows();
        return table.isOver()
                && rows.size() > places
                && row.place() <= places
                && rows.get(places).place() == row.place();
    }

    /** What an entry needs from its games to come, or else how it has ended. */
    String needs(Result row, Page page) {
        Result again = reEntries.get(row);
        if (!wentOn.isEmpty()) {
            return wentOn.contains(row) ? page.t("tournament.through") : "";
        }
        if (again != null) {
            return (page.t("tournament.re-entry", EventLayout.games(again)) + " "
                            + (row.place() > places ? toCome(again, page) : ""))
                    .strip();
        }
        if (isTiedAtTheCut(row)) {
            return page.t("tournament.tied-at-cut");
        }
        boolean isBelow = row.place() > places
                && row.reached().equals(table.event().name())
                && row.attempt().toCome() == 0;
        return isBelow
                ? page.t("tournament.short-by", table.rows().get(places - 1).total() - row.total())
                : toCome(row, page);
    }

    private String toCome(Result row, Page page) {
        OptionalInt pins = line.needs(row);
        if (pins.isEmpty()) {
            return "";
        }
        int games = Math.max(1, row.attempt().toCome() / row.attempt().bowlers().size());
        return pins.getAsInt() > perfect * row.attempt().toCome()
                ? page.t("tournament.out-of-reach")
                : page.t("tournament.needs", pins.getAsInt(), games);
    }
}
