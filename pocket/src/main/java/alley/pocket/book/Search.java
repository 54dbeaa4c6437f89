package alley.pocket.book;

import alley.bowling.Game;
import alley.bowling.Rules;
import alley.bowling.stats.ScoreTally;
import alley.scoresheet.details.Details;
import alley.scoresheet.stats.Figure;
import alley.scoresheet.stats.Tallies;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Which games to look back at, as an address has it. */
public record Search(Fields asked, Details details) {
    public static Search of(Fields asked) {
        return new Search(asked, Details.of(detail -> asked.text(detail.key())));
    }

    public Search with(String field, String value) {
        Map<String, String> all = new HashMap<>(asked.given());
        all.put(field, value);
        return new Search(new Fields(all), details);
    }

    /** The bowler's name, which may be empty, or null for everyone. */
    public @Nullable String bowler() {
        return asked.given().get("bowler");
    }

    public boolean isNarrowed() {
        return !details.equals(Details.NONE)
                || !asked.text("from").isEmpty()
                || !asked.text("to").isEmpty();
    }

    public List<Line> in(List<Line> record) {
        String bowler = bowler();
        String from = asked.text("from");
        String to = asked.text("to");
        String rules = asked.text("rules");
        boolean byDetails = !details.equals(Details.NONE);
        List<Line> found = new ArrayList<>();
        for (Line line : record) {
            boolean inTime = (from.isEmpty() || line.date().compareTo(from) >= 0)
                    && (to.isEmpty() || (!line.date().isEmpty() && line.date().compareTo(to) <= 0));
            if (inTime
                    && (bowler == null || line.name().equals(bowler))
                    && (rules.isEmpty() || line.score().rules().name().equals(rules))
                    && (!byDetails || details.areIn(line.details()))) {
                found.add(line);
            }
        }
        return found;
    }

    /** Counts a line, if it is finished, and returns which game of its night it was. Its id is its place among those found. */
    public static int count(Tallies tallies, Line line, int id) {
        if (!line.score().complete()) {
            return 0;
        }
        Game game = line.score().game();
        if (game != null) {
            tallies.balls().add(game);
        }
        return tallies.scores()
                .add(
                        line.name(),
                        new ScoreTally.Score(
                                id, Days.of(line.date()), line.score().total()),
                        line.seat().number(),
                        game);
    }

    public static Tallies tallies(Rules rules, List<Line> lines) {
        Tallies tallies = Tallies.empty(rules, ball -> true);
        for (int id = 0; id < lines.size(); id++) {
            count(tallies, lines.get(id), id);
        }
        return tallies;
    }

    /** The lines that a {@link Figure} was counted from. */
    public static List<Line> behind(String figure, List<Line> lines) {
        List<Line> behind = new ArrayList<>();
        Tallies nights = Tallies.empty(Rules.TENPIN, ball -> false);
        for (int id = 0; id < lines.size(); id++) {
            Line line = lines.get(id);
            int number = figure.startsWith("number:") ? count(nights, line, id) : 0;
            if (line.score().complete()
                    && Figure.isBehind(figure, id, tallies(line.score().rules(), List.of(line)), number)) {
                behind.add(line);
            }
        }
        return behind;
    }

    /** This search on a screen. */
    public String address(String screen) {
        StringBuilder address = new StringBuilder("#").append(screen);
        for (String field : new TreeSet<>(asked.given().keySet())) {
            if (!asked.text(field).isEmpty() || field.equals("bowler")) {
                address.append(address.length() == screen.length() + 1 ? '?' : '&')
                        .append(field)
                        .append('=')
                        .append(encoded(asked.text(field)));
            }
        }
        return address.toString();
    }

    /** Only these would be taken for something else. The browser encodes the rest. */
    public static String encoded(String text) {
        return text.replace("%", "%25")
                .replace("&", "%26")
                .replace("+", "%2B")
                .replace("#", "%23")
                .replace(" ", "+");
    }
}
