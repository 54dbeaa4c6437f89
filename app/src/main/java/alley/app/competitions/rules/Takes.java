package alley.app.competitions.rules;

import alley.app.sheets.Cells;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Rules;
import alley.competition.Competition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The values that a setting can take. Each is kept as text: a list has a comma and a space between its items, and names have
 * a line each.
 *
 * @param usual the default, which is empty where the setting may be left unset
 * @param most the highest number, or the most characters of a text
 * @param mostGames where the limit depends on the rule set, how many perfect games it is
 */
public record Takes(Type type, String usual, List<String> choices, int least, int most, int mostGames) {
    public static final String NOTHING = "none";
    static final int UNSET = -1;
    private static final int MOST_ITEMS = 200;

    public enum Type {
        CHOICE,
        /** Any of the choices, in order. */
        SEVERAL,
        WHOLE,
        /** Whole or half. */
        POINTS,
        WEEKS,
        MONEY,
        AMOUNTS,
        /** Lines of a name, an equals sign and an amount. */
        PRICES,
        /** Lines of a name, an equals sign and an average. */
        AVERAGES,
        PERCENTS,
        /** Lines of one name each. */
        NAMES,
        TIME,
        TEXT,
        LINES;

        public boolean isList() {
            return this == SEVERAL || this == WEEKS || this == AMOUNTS || this == PERCENTS;
        }

        public boolean hasLines() {
            return this == LINES || this == PRICES || this == AVERAGES || this == NAMES;
        }

        public boolean isMoney() {
            return this == MONEY || this == AMOUNTS || this == PRICES;
        }
    }

    /** The first is the default. */
    static Takes oneOf(String... choices) {
        return new Takes(Type.CHOICE, choices[0], List.of(choices), 0, 0, 0);
    }

    /** By default, all. */
    static Takes several(String... choices) {
        return new Takes(Type.SEVERAL, String.join(", ", choices), List.of(choices), 0, 0, 0);
    }

    static Takes whole(int usual, int least, int most) {
        return new Takes(Type.WHOLE, usual == UNSET ? "" : String.valueOf(usual), List.of(), least, most, 0);
    }

    /** Pins, up to so many perfect games. */
    static Takes pins(int usual, int least, int games) {
        return new Takes(Type.WHOLE, whole(usual, 0, 0).usual, List.of(), least, games * Rules.highestScore(), games);
    }

    static Takes points() {
        return new Takes(Type.POINTS, "0", List.of(), 0, 1000, 0);
    }

    static Takes weeks() {
        return new Takes(Type.WEEKS, "", List.of(), 1, Competition.MOST_WEEKS, 0);
    }

    static Takes money(int least) {
        return new Takes(Type.MONEY, String.valueOf(least), List.of(), least, Amounts.MOST, 0);
    }

    static Takes upTo(Type type, int most) {
        return new Takes(type, "", List.of(), 0, most, 0);
    }

    /** The same, with no default. */
    Takes unset() {
        return new Takes(type, "", choices, least, most, mostGames);
    }

    /** Whether it is a table of its own in a file, with a key for each name. */
    public boolean isNamed() {
        return type == Type.PRICES || type == Type.AVERAGES;
    }

    int mostUnder(Rules ruleSet) {
        return mostGames == 0 ? most : mostGames * ruleSet.perfectScore();
    }

    /** The items of a list. */
    public static List<String> items(String value) {
        return value.isEmpty() || value.equals(NOTHING) ? List.of() : List.of(value.split(", ", -1));
    }

    /** The names and numbers of a value whose lines have both. */
    public static Map<String, String> named(String value) {
        Map<String, String> named = new LinkedHashMap<>();
        for (String line : value.lines().toList()) {
            int sign = line.lastIndexOf('=');
            named.put(
                    line.substring(0, Math.max(0, sign)).strip(),
                    line.substring(sign + 1).strip());
        }
        return named;
    }

    public static String lines(Map<String, ?> named) {
        return named.entrySet().stream()
                .map(each -> each.getKey() + " = " + each.getValue())
                .collect(Collectors.joining("\n"));
    }

    /** A typed value in its usual spelling, which is empty for the default. */
    String read(String typed, Message name) {
        String value = tidied(typed);
        if (!value.isEmpty() && !allows(value)) {
            throw new Problem("league.bad-value." + type.name(), name, Cells.shortened(typed), range());
        }
        return value;
    }

    private String tidied(String typed) {
        if (type.hasLines()) {
            return typed.lines()
                    .map(Names::tidy)
                    .filter(line -> !line.isEmpty())
                    .collect(Collectors.joining("\n"));
        }
        if (type == Type.TEXT) {
            return Names.tidy(typed);
        }
        String tidy = Names.key(type == Type.PERCENTS ? typed.replace("%", "") : typed);
        // An amount of 15.00 is meant as dollars, so it must not pass for 15 cents.
        tidy = type.isMoney() ? tidy : tidy.replaceFirst("\\.0+$", "");
        return type.isList() ? tidy.replaceAll("[ ,]+", ", ") : tidy;
    }

    private Message range() {
        if (!choices.isEmpty()) {
            return Message.plain(String.join(", ", choices));
        }
        int usualMost = mostUnder(Rules.TENPIN);
        return usualMost == most
                ? Message.plain(least + "-" + most)
                : Message.of("league.range-by-rules", least, usualMost, most);
    }

    private boolean allows(String value) {
        return switch (type) {
            case CHOICE -> choices.contains(value);
            case SEVERAL -> choices.containsAll(items(value));
            case WHOLE, MONEY -> isInRange(value);
            case POINTS -> isInRange(value.replaceFirst("\\.5$", ""));
            case WEEKS, AMOUNTS, PERCENTS ->
                items(value).size() <= MOST_ITEMS && items(value).stream().allMatch(this::isInRange);
            case PRICES, AVERAGES -> allowsNamed(value);
            case TIME -> value.matches("([01]?[0-9]|2[0-3]):[0-5][0-9]");
            case TEXT, LINES, NAMES -> value.length() <= most;
        };
    }

    private boolean allowsNamed(String value) {
        Map<String, String> named = named(value);
        return named.size() == value.lines().count()
                && named.size() <= MOST_ITEMS
                && named.keySet().stream().allMatch(name -> !name.isEmpty() && name.length() <= Names.LONGEST)
                && named.values().stream().allMatch(this::isInRange);
    }

    private boolean isInRange(String number) {
        return number.matches("[0-9]{1,9}") && Integer.parseInt(number) >= least && Integer.parseInt(number) <= most;
    }
}
