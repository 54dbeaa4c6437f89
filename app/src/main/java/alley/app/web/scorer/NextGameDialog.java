package alley.app.web.scorer;

import alley.app.lanes.Scoreboard;
import alley.app.text.Names;
import alley.app.web.http.RequestFields;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Rules;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The dialog that sets the line-up for the next game.
 *
 * @param extra whether the next game goes beyond the games that a competition planned
 * @param seen how many lines the match had when the dialog opened, so that a bowler who joins meanwhile is kept
 * @param bakerTeams the teams whose bowlers share a line
 * @param casual whether the bowlers may choose handicaps and rules, because no competition sets them
 */
public record NextGameDialog(
        String path,
        int number,
        Rules rules,
        boolean unfinished,
        boolean extra,
        int seen,
        List<LineUpForm.BowlerFields> rows,
        LineUpForm.BowlerFields spare,
        List<String> teams,
        List<String> bakerTeams,
        boolean casual) {
    static NextGameDialog of(Scoreboard board) {
        Match match = board.match();
        List<Player> lineUp = match.lineUp();
        List<String> teams = LineUpDialog.teams(board);
        return new NextGameDialog(
                ScorerRoutes.path(board),
                board.stored().number() + 1,
                match.rules(),
                !match.isComplete(),
                board.series().endsHere(),
                match.players().size(),
                LineUpForm.rows(lineUp),
                new LineUpForm.BowlerFields("", teams.isEmpty() ? "" : teams.get(0), "", ""),
                teams,
                lineUp.stream().filter(Player::isBaker).map(Player::name).toList(),
                !board.isOrganised());
    }

    /** Maps old names to new names, for the rows in which the scorer only corrected a spelling. */
    static Map<String, String> respelled(Context ctx) {
        Map<String, String> names = new LinkedHashMap<>();
        for (List<String> row : RequestFields.rows(ctx, "name", "was")) {
            String name = row.get(0);
            String was = row.get(1);
            if (ctx.formParams("same").contains(was) && !name.isBlank() && !name.equals(was)) {
                names.put(was, Names.checked(name));
            }
        }
        return names;
    }

    /** Reads the next game's line-up. If the form has no handicap fields, continuing bowlers keep their handicaps. */
    static List<Player> read(Context ctx, Match last) {
        List<Player> lineUp = new ArrayList<>(LineUpForm.read(ctx, ctx.formParams("baker-team")::contains));
        for (int number = 0; number < last.players().size(); number++) {
            Player known = last.player(number);
            String name = known.name();
            if (ctx.formParams("handicap").isEmpty()) {
                lineUp.replaceAll(line -> line.name().equals(name) ? line.withHandicap(known.handicap()) : line);
            }
            boolean joinedSince = number >= RequestFields.number(ctx, "seen") && !known.hasLeft();
            if (joinedSince && lineUp.stream().map(Player::name).map(Names::key).noneMatch(Names.key(name)::equals)) {
                lineUp.add(known);
            }
        }
        return lineUp;
    }
}
