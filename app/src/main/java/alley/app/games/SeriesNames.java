package alley.app.games;

import alley.app.store.Sql;
import alley.app.text.Names;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Team;
import alley.bowling.series.Change;
import alley.bowling.series.Series;

/** Looks typed names up, once, among a series' own bowlers and teams, so that another spelling makes no second one. */
public record SeriesNames(Sql sql, Series series) {
    /** The bowler as the series has them, or else as they were typed. */
    public Bowler bowler(Bowler typed) {
        if (typed.id() != 0) {
            return typed;
        }
        String name = Bowlers.find(sql, typed.name()).map(Bowler::name).orElse(typed.name());
        Bowler found = Bowler.named(name);
        for (Match game : series.games()) {
            for (Player line : game.players()) {
                found = line.bowlers().stream()
                        .filter(each -> each.name().equals(name))
                        .findFirst()
                        .orElse(found);
            }
        }
        return found;
    }

    public Player line(Player typed) {
        String team = typed.team().orElse("");
        String known = series.games().stream()
                .flatMap(game -> game.teams().stream())
                .map(Team::name)
                .filter(name -> Names.key(name).equals(Names.key(team)))
                .findFirst()
                .orElse(team);
        Player line = LineUps.line(typed.bowlers().stream().map(this::bowler).toList(), known, typed.handicap());
        return typed.ownRules().map(line::withRules).orElse(line);
    }

    public Change change(Change typed) {
        if (typed instanceof Change.Join join) {
            return Change.joining(series.match(), line(join.latecomer()));
        }
        if (typed instanceof Change.Substitute sub) {
            return new Change.Substitute(sub.player(), sub.seat(), bowler(sub.in()));
        }
        return typed instanceof Change.Rename fix
                ? new Change.Rename(fix.player(), fix.seat(), bowler(fix.right()))
                : typed;
    }
}
