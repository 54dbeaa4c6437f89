package alley.app.web.scorer;

import alley.app.games.LineUps;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.app.web.http.RequestFields;
import alley.bowling.Bowler;
import alley.bowling.Player;
import alley.bowling.Rules;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Converts between a line-up and a form with one row per bowler. The rows of a Baker team share one line. */
public final class LineUpForm {

    private LineUpForm() {}

    /** One bowler in the form. {@code rules} names the bowler's own rule set, or is empty for the match's rules. */
    public record BowlerFields(String name, String team, String handicap, String rules) {
        public static final BowlerFields EMPTY = new BowlerFields("", "", "", "");
    }

    public static List<BowlerFields> rows(List<Player> lineUp) {
        List<BowlerFields> rows = new ArrayList<>();
        for (Player player : lineUp) {
            String team = player.team().orElse("");
            String rules = player.ownRules().map(Rules::name).orElse("");
            for (Bowler bowler : player.bowlers()) {
                boolean isFirst = bowler.equals(player.bowlers().get(0));
                String handicap = isFirst && player.handicap() != 0 ? String.valueOf(player.handicap()) : "";
                rows.add(new BowlerFields(bowler.name(), team, handicap, rules));
            }
        }
        return rows;
    }

    /** Reads the line-up of a new series, and checks each bowler's own rules against the match's rules. */
    public static List<Player> read(Context ctx, Rules rules, Predicate<String> isBaker) {
        List<Player> lineUp = read(ctx, isBaker);
        lineUp.forEach(line -> BowlerRuleChoices.check(rules, line));
        return lineUp;
    }

    static List<Player> read(Context ctx, Predicate<String> isBaker) {
        List<List<BowlerFields>> lines = new ArrayList<>();
        Map<String, String> spellings = new HashMap<>();
        Map<String, List<BowlerFields>> shared = new HashMap<>();
        for (List<String> cells : RequestFields.rows(ctx, "name", "team", "handicap", "own")) {
            if (cells.get(0).isBlank()) {
                continue;
            }
            // A team name keeps the spelling of its first row.
            String team = spellings.computeIfAbsent(Names.key(cells.get(1)), key -> Names.tidy(cells.get(1)));
            if (isBaker.test(team) && team.isEmpty()) {
                throw new Problem("desk.baker-needs-teams");
            }
            List<BowlerFields> line =
                    isBaker.test(team) ? shared.computeIfAbsent(team, same -> new ArrayList<>()) : new ArrayList<>();
            if (line.isEmpty()) {
                lines.add(line);
            }
            line.add(new BowlerFields(cells.get(0), team, cells.get(2), cells.get(3)));
        }
        if (lines.isEmpty()) {
            throw new Problem("desk.no-names");
        }
        return lines.stream().map(LineUpForm::player).toList();
    }

    private static Player player(List<BowlerFields> line) {
        int handicap = 0;
        String rules = "";
        for (BowlerFields row : line) {
            handicap += row.handicap().isBlank() ? 0 : RequestFields.parse("handicap", row.handicap());
            if (rules.isEmpty() && !row.rules().isBlank()) {
                rules = row.rules();
            }
        }
        List<String> names = line.stream().map(BowlerFields::name).toList();
        return LineUps.under(rules, LineUps.player(names, line.get(0).team(), handicap));
    }
}
