package alley.app.games;

import alley.app.text.ErrorCode;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Rules;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds and changes the players of a match on the lanes. A "line" is one {@link Player}, a row of the scoreboard. */
public final class LineUps {
    private static final Pattern PLAYER =
            Pattern.compile("(?:([^:]*):)?(.*?)(?:\\+\\s*(-?[0-9]{1,4}))?\\s*", Pattern.DOTALL);

    private LineUps() {}

    /** Parses {@code Kim}, {@code Kim+20} (handicap), {@code Red:Kim} (team) or {@code Red:Kim/Lee} (Baker). */
    public static Player player(String typed) {
        Matcher parts = PLAYER.matcher(Names.tidy(typed));
        if (!parts.matches()) {
            throw new Problem(ErrorCode.EMPTY_NAME, "common.empty-name");
        }
        String team = parts.group(1);
        List<String> names =
                team == null ? List.of(parts.group(2)) : List.of(parts.group(2).split("/", -1));
        return player(names, team == null ? "" : team, parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3)));
    }

    /** Returns a line for one bowler, or a Baker line for several. Only a single bowler's team may be blank. */
    public static Player player(List<String> names, String team, int handicap) {
        List<Bowler> bowlers =
                names.stream().map(name -> Bowler.named(Names.checked(name))).toList();
        return line(bowlers, team.isBlank() && names.size() == 1 ? "" : Names.checked(team), handicap);
    }

    /** Gives the line its own rule set, by name. If {@code rules} is blank, the line is returned unchanged. */
    public static Player under(String rules, Player line) {
        return rules.isBlank() ? line : line.withRules(Rules.named(rules));
    }

    /** Returns the players who have not left, in the given order. Players missing from the order bowl last. */
    public static List<Player> reordered(Match match, List<Integer> order) {
        return Stream.concat(
                        order.stream(),
                        IntStream.range(0, match.players().size()).boxed())
                .distinct()
                .map(match::player)
                .filter(player -> !player.hasLeft())
                .toList();
    }

    /** Returns a copy of the line with its bowlers replaced and no balls thrown. */
    public static Player withBowlers(Player line, UnaryOperator<Bowler> replace) {
        Player replaced =
                line(line.bowlers().stream().map(replace).toList(), line.team().orElse(""), line.handicap());
        return line.ownRules().map(replaced::withRules).orElse(replaced);
    }

    static Player line(List<Bowler> bowlers, String team, int handicap) {
        Player player = bowlers.size() == 1 ? Player.of(bowlers.get(0)) : Player.baker(team, bowlers);
        return (team.isEmpty() ? player : player.inTeam(team)).withHandicap(handicap);
    }
}
