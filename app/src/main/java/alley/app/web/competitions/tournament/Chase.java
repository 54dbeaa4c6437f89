package alley.app.web.competitions.tournament;

import alley.app.web.http.Page;
import alley.competition.tournament.CutLine;
import alley.competition.tournament.Event;
import alley.competition.tournament.EventTable;
import alley.competition.tournament.Result;
import alley.competition.tournament.Tournament;
import java.util.Optional;
import java.util.OptionalInt;

/** The chase for a cut. */
record Chase(int places, CutLine line, EventTable table, int perfect) {
    static Optional<Chase> of(EventTable table, Tournament rules) {
        return rules.roundAfter(table.event())
                .flatMap(Event::round)
                .map(round -> new Chase(
                        round.cut(),
                        new CutLine(table, round.cut()),
                        table,
                        rules.ruleSet().perfectScore()));
    }

    /** What an entry needs from its games to come, or else how far below the line it has ended. */
    String needs(Result row, Page page) {
        OptionalInt pins = line.needs(row);
        int games = row.attempt().toCome() / row.attempt().bowlers().size();
        if (pins.isPresent()) {
            return pins.getAsInt() > perfect * row.attempt().toCome()
                    ? page.t("tournament.out-of-reach")
                    : page.t("tournament.needs", pins.getAsInt(), Math.max(1, games));
        }
        boolean isBelow = row.place() > places
                && row.reached().equals(table.event().name())
                && row.attempt().toCome() == 0;
        return isBelow
                ? page.t("tournament.short-by", table.rows().get(places - 1).total() - row.total())
                : "";
    }
}
