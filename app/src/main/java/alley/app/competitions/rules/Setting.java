package alley.app.competitions.rules;

import alley.app.sheets.Cells;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Rules;
import alley.competition.Competition;
import alley.competition.club.Club;
import alley.competition.league.League;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One rule as a file or a form has it, with the values that it can take. Stored rules rely on the defaults, so those never change. */
public enum Setting {
    KIND("kind", League.KIND, Club.KIND),
    RULES("rules", Rules.all().stream().map(Rules::name).toArray(String[]::new)),
    GAMES("games", 3, 1, 12),
    TEAM_SIZE("team-size", 4, 1, 12),
    LEGAL_LINEUP("legal-lineup", 1, 0, 12),
    ESTABLISHED_AFTER("average.established-after", 3, 0, 200),
    UNTIL_THEN("average.until-then", "entering", "blend"),
    PERCENT("handicap.percent", 0, 0, 150),
    BASE("handicap.base", 220, 0, new PerfectGames(1)),
    MAX("handicap.max", Setting.UNSET, 0, new PerfectGames(1)),
    NEGATIVE("handicap.negative", "false", "true"),
    TEAM_METHOD("team-handicap.method", "sum-of-bowlers", "team-average", "difference", "none"),
    TEAM_PERCENT("team-handicap.percent", Setting.UNSET, 0, 150),
    TEAM_BASE("team-handicap.base", Setting.UNSET, 0, new PerfectGames(12)),
    ABSENT_PENALTY("missing.absent-penalty", 10, 0, new PerfectGames(1)),
    VACANCY("missing.vacancy", 120, 0, new PerfectGames(1)),
    EARN_WITHIN("missing.earn-within", 10, 0, new PerfectGames(1)),
    GAME_POINTS("points.game", 0, 0, 1000),
    SERIES_POINTS("points.series", 0, 0, 1000),
    OWN_AVERAGE_POINTS("points.own-average", 0, 0, 1000),
    MATCH_POINTS("points.match", 0, 0, 1000),
    SPLIT_AFTER("season.split-after", Setting.UNSET, 1, Competition.MOST_WEEKS),
    POSITION_ROUNDS("season.position-rounds", Setting.UNSET, 1, Competition.MOST_WEEKS),
    HIGHS_GAMES("highs.minimum-games", 0, 0, 500),
    IMPROVED_GAMES("highs.improved-games", 21, 0, 500),
    /** Left out, it is a perfect game. */
    CAP("club.cap", Setting.UNSET, 1, new PerfectGames(2));

    private static final int UNSET = -1;

    /** What sort of value a setting has. Points may be halves. */
    public enum Type {
        CHOICE,
        WHOLE,
        POINTS,
        WEEKS
    }

    private final String key;
    private final String usual;
    private final String choices;
    private final int least;
    private final int most;
    private final int mostGames;

    /** A limit that depends on the rule set. */
    private record PerfectGames(int count) {}

    Setting(String key, String... choices) {
        this.key = key;
        this.usual = choices[0];
        this.choices = String.join(" ", choices);
        this.least = 0;
        this.most = 0;
        this.mostGames = 0;
    }

    Setting(String key, int usual, int least, int most) {
        this(key, usual, least, most, 0);
    }

    Setting(String key, int usual, int least, PerfectGames most) {
        this(key, usual, least, most.count() * Rules.highestScore(), most.count());
    }

    Setting(String key, int usual, int least, int most, int mostGames) {
        this.key = key;
        this.usual = usual == UNSET ? "" : String.valueOf(usual);
        this.choices = "";
        this.least = least;
        this.most = most;
        this.mostGames = mostGames;
    }

    public static Optional<Setting> withKey(String key) {
        return Stream.of(values()).filter(setting -> setting.key.equals(key)).findFirst();
    }

    /** Its table and name in a settings file, parted by a dot. */
    public String key() {
        return key;
    }

    /** The default, which is empty where the setting may be left unset. */
    public String usual() {
        return usual;
    }

    public Type type() {
        if (!choices.isEmpty()) {
            return Type.CHOICE;
        }
        if (key.startsWith("points.")) {
            return Type.POINTS;
        }
        return key.startsWith("season.") ? Type.WEEKS : Type.WHOLE;
    }

    public List<String> choices() {
        return type() == Type.CHOICE ? List.of(choices.split(" ", -1)) : List.of();
    }

    public int least() {
        return least;
    }

    /** The most under any rule set. */
    public int most() {
        return most;
    }

    int mostUnder(Rules ruleSet) {
        return mostGames == 0 ? most : mostGames * ruleSet.perfectScore();
    }

    public Message label() {
        return Message.of("league.setting." + key);
    }

    /** A value in the words of a form. */
    public Message shown(String value) {
        if (type() == Type.CHOICE) {
            return Message.of((this == RULES ? "board.rules." : "league.choice.") + value);
        }
        return Message.plain(value.isEmpty() ? "–" : value);
    }

    /** A typed value in its usual spelling, which is empty for the default. Weeks are parted by a comma and a space. */
    public String read(String typed) {
        return read(typed, Message.plain(key));
    }

    /** The same for a form, where a fault is told under the field's label. */
    public String readField(String typed) {
        return read(typed, label());
    }

    private String read(String typed, Message name) {
        String tidy = Names.key(typed).replaceFirst("\\.0+$", "");
        String value = type() == Type.WEEKS ? tidy.replaceAll("[ ,]+", ", ") : tidy;
        if (!value.isEmpty() && !allows(value)) {
            throw new Problem(
                    "league.bad-value." + type().name(),
                    name,
                    Cells.shortened(typed),
                    type() == Type.CHOICE ? String.join(", ", choices()) : range());
        }
        return value;
    }

    private Message range() {
        int usualMost = mostUnder(Rules.TENPIN);
        return usualMost == most
                ? Message.plain(least + "-" + most)
                : Message.of("league.range-by-rules", least, usualMost, most);
    }

    private boolean allows(String value) {
        return switch (type()) {
            case CHOICE -> choices().contains(value);
            case WHOLE -> isInRange(value);
            case POINTS -> isInRange(value.replaceFirst("\\.5$", ""));
            case WEEKS -> Stream.of(value.split(", ", -1)).allMatch(this::isInRange);
        };
    }

    private boolean isInRange(String number) {
        return number.matches("[0-9]{1,4}") && Integer.parseInt(number) >= least && Integer.parseInt(number) <= most;
    }
}
