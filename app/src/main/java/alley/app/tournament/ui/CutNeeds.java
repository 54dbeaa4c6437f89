package alley.app.tournament.ui;

import alley.app.web.http.Page;
import alley.competition.tournament.CutLine;
import alley.competition.tournament.EntryResult;
import alley.competition.tournament.Event;
import alley.competition.tournament.EventTable;
import alley.competition.tournament.TournamentStandings;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** The chase for a cut. */
final class CutNeeds {
    private final EventTable table;
    private final int places;
    private final int perfect;
    private final CutLine line;
    private final Map<EntryResult, EntryResult> reEntries;
    private final Set<EntryResult> wentOn = new HashSet<>();

    private CutNeeds(EventTable table, Event round, TournamentStandings standings) {
        this.table = table;
        this.places = round.round().orElseThrow().cut();
        this.perfect = standings.rules().ruleSet().perfectScore();
        this.line = new CutLine(table, places);
        this.reEntries = standings.reEntries(table);
        standings.table(round).finals().fields().values().forEach(wentOn::addAll);
    }

    static Optional<CutNeeds> of(EventTable table, TournamentStandings standings) {
        return standings.rules().roundAfter(table.event()).map(round -> new CutNeeds(table, round, standings));
    }

    /** Whether the line runs right under this row, from 1. There is none through a tie, or once the round has begun. */
    boolean isLastIn(int row) {
        return row == places && wentOn.isEmpty() && !isTiedAtTheCut(table.rows().get(row - 1));
    }

    private boolean isTiedAtTheCut(EntryResult row) {
        List<EntryResult> rows = table.rows();
        return table.isOver()
                && rows.size() > places
                && row.place() <= places
                && rows.get(places).place() == row.place();
    }

    /** What an entry needs from its games to come, or else how it has ended. */
    String needs(EntryResult row, Page page) {
        EntryResult again = reEntries.get(row);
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

    private String toCome(EntryResult row, Page page) {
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
