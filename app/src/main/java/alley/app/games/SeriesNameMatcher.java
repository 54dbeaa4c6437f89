package alley.app.games;

import alley.app.store.Sql;
import alley.app.text.Names;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Team;
import alley.bowling.series.MatchChange;
import alley.bowling.series.Series;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Matches typed names to a series' existing bowlers and teams, so that a different spelling creates no duplicate.
 *
 * @param newcomer gives the bowler for a name that is new to the series, with id 0 if the bowler is not stored yet
 */
public record SeriesNameMatcher(Sql sql, Series series, Function<String, Bowler> newcomer) {
    /** Returns the series' bowler whom the typed name means, or else a newcomer. */
    public Bowler bowler(Bowler typed) {
        if (typed.id() != 0) {
            return typed;
        }
        Optional<Bowler> known = called(typed.name());
        if (known.isPresent()) {
            return known.get();
        }
        Bowler found = newcomer.apply(typed.name());
        if (found.id() == 0) {
            return found;
        }
        return latest(own -> Bowlers.find(sql, own.id()).orElseThrow().id() == found.id())
                .orElse(found);
    }

    /** Finds the bowler whom the series' scoreboard shows under the given name. */
    public Optional<Bowler> called(String name) {
        return latest(own -> Names.person(own.name()).equals(Names.person(name)));
    }

    private Optional<Bowler> latest(Predicate<Bowler> isWanted) {
        Optional<Bowler> latest = Optional.empty();
        for (Match game : series.games()) {
            for (Player line : game.players()) {
                Optional<Bowler> wanted =
                        line.bowlers().stream().filter(isWanted).findFirst();
                latest = wanted.isPresent() ? wanted : latest;
            }
        }
        return latest;
    }

    public Player line(Player typed) {
        String team = typed.team().orElse("");
        String known = series.games().stream()
                .flatMap(game -> game.teams().stream())
                .map(Team::name)
                .filter(name -> Names.key(name).equals(Names.key(team)))
                .findFirst()
                .orElse(team);
        return LineUps.withBowlers(known.isEmpty() ? typed : typed.inTeam(known), this::bowler);
    }

    public MatchChange change(MatchChange typed) {
        if (typed instanceof MatchChange.Join join) {
            return MatchChange.joining(series.match(), line(join.latecomer()));
        }
        if (typed instanceof MatchChange.Substitute sub) {
            return new MatchChange.Substitute(sub.player(), sub.seat(), bowler(sub.in()));
        }
        return typed instanceof MatchChange.Rename fix
                ? new MatchChange.Rename(fix.player(), fix.seat(), bowler(fix.right()))
                : typed;
    }
}
