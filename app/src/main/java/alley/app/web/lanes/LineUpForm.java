package alley.app.web.lanes;

import alley.app.games.LineUps;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.app.web.http.Fields;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Player;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The Desk's line-up, a row for each person. With Baker ticked, the rows of a team share one line. */
public final class LineUpForm {
    private LineUpForm() {}

    public record Row(String name, String team, String handicap) {}

    static List<Row> rows(List<Player> lineUp) {
        List<Row> rows = new ArrayList<>();
        for (Player player : lineUp) {
            for (Bowler bowler : player.bowlers()) {
                boolean carries =
                        player.handicap() != 0 && bowler.equals(player.bowlers().get(0));
                rows.add(new Row(
                        bowler.name(), player.team().orElse(""), carries ? String.valueOf(player.handicap()) : ""));
            }
        }
        rows.addAll(Collections.nCopies(Math.max(0, Match.MOST_PLAYERS - rows.size()), new Row("", "", "")));
        return rows;
    }

    static List<Player> read(Context ctx) {
        List<Row> rows = Fields.rows(ctx, "name", "team", "handicap").stream()
                .filter(row -> !row.get(0).isBlank())
                .map(row -> new Row(row.get(0), Names.tidy(row.get(1)), row.get(2)))
                .toList();
        // A team is spelt as it was first typed.
        Map<String, String> teams = new HashMap<>();
        rows.forEach(row -> teams.putIfAbsent(Names.key(row.team()), row.team()));
        boolean baker = ctx.formParam("baker") != null;
        Collection<List<Row>> lines = baker
                ? rows.stream()
                        .collect(Collectors.groupingBy(
                                row -> Names.key(row.team()), LinkedHashMap::new, Collectors.toList()))
                        .values()
                : rows.stream().map(List::of).toList();
        if (baker && teams.containsKey("")) {
            throw new Problem("desk.baker-needs-teams");
        }
        return lines.stream()
                .map(line -> LineUps.player(
                        line.stream().map(Row::name).toList(),
                        teams.getOrDefault(Names.key(line.get(0).team()), ""),
                        line.stream()
                                .filter(row -> !row.handicap().isBlank())
                                .mapToInt(row -> Fields.parse("handicap", row.handicap()))
                                .sum()))
                .toList();
    }
}
