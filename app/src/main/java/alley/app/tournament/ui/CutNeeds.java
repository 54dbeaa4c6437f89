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

/** Works out what each entry of an event needs to make the cut for the next round. */
final class CutNeeds {
    private final EventTable table;
    private final int places;
    private final int perfect;
    private final CutLine line;
    private final Map<EntryResult, EntryResult> reEntries;
    private final Set<EntryResult> advanced = new HashSet<>();

    private CutNeeds(EventTable table, Event round, TournamentStandings standings) {
        this.table = table;
        this.places = round.round().orElseThrow().cut();
        this.perfect = standings.rules().ruleSet().perfectScore();
        this.line = new CutLine(table, places);
        this.reEntries = standings.reEntries(table);
        standings.table(round).finals().fields().values().forEach(advanced::addAll);
    }

    static Optional<CutNeeds> of(EventTable table, TournamentStandings standings) {
        return standings.rules().roundAfter(table.event()).map(round -> new CutNeeds(table, round, standings));
    }

    /** Whether the cut line runs under a row (from 1). There is no line in a tie, or once the next round begins. */
    boolean isLastIn(int row) {
        return row == places
                && advanced.isEmpty()
                && !isTiedAtTheCut(table.rows().get(row - 1));
    }

    private boolean isTiedAtTheCut(EntryResult row) {
        List<EntryResult> rows = table.rows();
        return table.isOver()
                && rows.size() > places
                && row.place() <= places
                && rows.get(places).place() == row.place();
    }

    /** Says what an entry needs from its remaining games, or else whether it made the cut. */
    String needs(EntryResult row, Page page) {
        EntryResult reEntry = reEntries.get(row);
        if (!advanced.isEmpty()) {
            return advanced.contains(row) ? page.t("tournament.through") : "";
        }
        if (reEntry != null) {
            String needs = row.place() > places ? toCome(reEntry, page) : "";
            return (page.t("tournament.re-entry", EventLayout.games(reEntry)) + " " + needs).strip();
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
