package alley.app.lanes;

import alley.app.games.Bowlers;
import alley.app.games.SeriesNames;
import alley.app.store.Sql;
import alley.bowling.Bowler;
import alley.bowling.series.Change;
import alley.bowling.series.Series;
import java.time.LocalDate;
import java.util.Optional;

/** Decides whom a name means that a scorer has typed. That depends on whose series it is. */
record ScorersNames(Sql sql, Organiser organiser, String seriesId, Series series, LocalDate today) {
    SeriesNames inSeries() {
        return new SeriesNames(sql, series, this::newcomer);
    }

    /** In open play anyone can type any name, so it is never taken to be a known bowler's. */
    private Bowler newcomer(String name) {
        if (sql.number("SELECT open_play FROM series WHERE id = ?", seriesId) > 0) {
            return Bowlers.enrolVisitor(sql, name, today);
        }
        return organiser
                .bowlerCalled(sql, seriesId, name)
                .or(() -> Bowlers.find(sql, name).map(Bowler::id))
                .map(id -> Bowlers.onBoard(sql, id))
                .orElse(Bowler.named(name));
    }

    Change resolve(Change typed) {
        if (typed instanceof Change.Rename rename && rename.right().id() == 0) {
            String name = rename.right().name();
            Optional<Bowler> was = SeriesRenames.between(series.match(), rename.applyTo(series.match()))
                    .map(SeriesRenames.Renamed::from);
            if (was.isPresent() && isNickname(name, was.get())) {
                return new Change.Rename(
                        rename.player(), rename.seat(), Bowler.of(was.get().id(), name));
            }
        }
        return inSeries().change(typed);
    }

    /** Someone whom a competition has entered keeps their game under any name that means nobody else there. */
    private boolean isNickname(String name, Bowler bowler) {
        long id = currentId(bowler);
        Optional<Long> meant =
                inSeries().called(name).map(this::currentId).or(() -> organiser.bowlerCalled(sql, seriesId, name));
        return organiser.hasEntered(sql, seriesId, id) && meant.orElse(id) == id;
    }

    /** A match keeps the id of a bowler who has since been merged into another. */
    private long currentId(Bowler logged) {
        return Bowlers.find(sql, logged.id()).orElseThrow().id();
    }
}
