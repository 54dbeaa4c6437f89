package alley.app.lanes;

import alley.app.games.Bowlers;
import alley.app.games.SeriesNameMatcher;
import alley.app.store.Sql;
import alley.bowling.Bowler;
import alley.bowling.series.MatchChange;
import alley.bowling.series.Series;
import java.time.LocalDate;
import java.util.Optional;

/** Decides which bowler a scorer means by a typed name, which differs between open play and competitions. */
record TypedNameResolver(Sql sql, Organiser organiser, String seriesId, Series series, LocalDate today) {
    SeriesNameMatcher inSeries() {
        return new SeriesNameMatcher(sql, series, this::newcomer);
    }

    /**
     * Resolves a name that is new to the series. In open play and competitions, a namesake from elsewhere counts as a
     * different person, because nobody at the lane can be asked. The host can merge the two bowlers later.
     */
    private Bowler newcomer(String name) {
        if (isOpenPlay()) {
            return Bowlers.enrolNamesake(sql, name, today.toString());
        }
        Optional<Long> own = organiser.bowlerCalled(sql, seriesId, name);
        if (own.isPresent()) {
            return Bowlers.onBoard(sql, own.get());
        }
        Optional<Bowler> known = Bowlers.find(sql, name);
        Optional<String> competition = organiser.nameOf(sql, seriesId);
        if (known.isPresent() && competition.isPresent()) {
            return Bowlers.enrolNamesake(sql, name, competition.get());
        }
        return known.map(bowler -> Bowlers.onBoard(sql, bowler.id())).orElse(Bowler.named(name));
    }

    private boolean isOpenPlay() {
        return sql.number("SELECT open_play FROM series WHERE id = ?", seriesId) > 0;
    }

    MatchChange resolve(MatchChange typed) {
        if (typed instanceof MatchChange.Rename rename && rename.right().id() == 0) {
            String name = rename.right().name();
            Optional<Bowler> was = SeriesRenames.between(series.match(), rename.applyTo(series.match()))
                    .map(SeriesRenames.BowlerRename::from);
            if (was.isPresent() && isNickname(name, was.get())) {
                return new MatchChange.Rename(
                        rename.player(), rename.seat(), Bowler.of(was.get().id(), name));
            }
        }
        return inSeries().change(typed);
    }

    /**
     * Returns whether a rename only sets a nickname. A competition's member, or a known bowler in open play, keeps the
     * game under any name that means nobody else in the series or competition.
     */
    private boolean isNickname(String name, Bowler bowler) {
        long id = currentId(bowler);
        Optional<Long> meant =
                inSeries().called(name).map(this::currentId).or(() -> organiser.bowlerCalled(sql, seriesId, name));
        boolean isKnown =
                isOpenPlay() ? Bowlers.hasGamesOutside(sql, id, seriesId) : organiser.hasEntered(sql, seriesId, id);
        return isKnown && meant.orElse(id) == id;
    }

    /** Follows merges, because a match's log keeps the id of a bowler who was later merged into another. */
    private long currentId(Bowler logged) {
        return Bowlers.find(sql, logged.id()).orElseThrow().id();
    }
}
