package alley.bowling.league;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One of a league's rules, with the values that it can take. Stored leagues rely on the defaults, so those never change. */
public enum Setting {
    KIND("kind", "teams", "club"),
    GAMES("games", 3, 1, 12),
    TEAM_SIZE("team-size", 4, 1, 12),
    LEGAL_LINEUP("legal-lineup", 1, 0, 12),
    ESTABLISHED_AFTER("average.established-after", 3, 0, 200),
    UNTIL_THEN("average.until-then", "entering", "blend"),
    PERCENT("handicap.percent", 0, 0, 150),
    BASE("handicap.base", 220, 0, 300),
    MAX("handicap.max", Setting.UNSET, 0, 300),
    NEGATIVE("handicap.negative", "false", "true"),
    TEAM_METHOD("team-handicap.method", "sum-of-bowlers", "team-average", "difference", "none"),
    TEAM_PERCENT("team-handicap.percent", Setting.UNSET, 0, 150),
    TEAM_BASE("team-handicap.base", Setting.UNSET, 0, 3600),
    ABSENT_PENALTY("missing.absent-penalty", 10, 0, 300),
    VACANCY("missing.vacancy", 120, 0, 300),
    EARN_WITHIN("missing.earn-within", 10, 0, 300),
    GAME_POINTS("points.game", 0, 0, 1000),
    SERIES_POINTS("points.series", 0, 0, 1000),
    OWN_AVERAGE_POINTS("points.own-average", 0, 0, 1000),
    MATCH_POINTS("points.match", 0, 0, 1000),
    SPLIT_AFTER("season.split-after", Setting.UNSET, 1, Season.MOST_WEEKS),
    POSITION_ROUNDS("season.position-rounds", Setting.UNSET, 1, Season.MOST_WEEKS),
    HIGHS_GAMES("highs.minimum-games", 0, 0, 500),
    IMPROVED_GAMES("highs.improved-games", 21, 0, 500),
    CAP("club.cap", 300, 1, 600);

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

    Setting(String key, String... choices) {
        this.key = key;
        this.usual = choices[0];
        this.choices = String.join(" ", choices);
        this.least = 0;
        this.most = 0;
    }

    Setting(String key, int usual, int least, int most) {
        this.key = key;
        this.usual = usual == UNSET ? "" : String.valueOf(usual);
        this.choices = "";
        this.least = least;
        this.most = most;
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
        return !choices.isEmpty()
                ? Type.CHOICE
                : key.startsWith("points.") ? Type.POINTS : key.startsWith("season.") ? Type.WEEKS : Type.WHOLE;
    }

    public List<String> choices() {
        return List.of(choices.split(" ", -1));
    }

    public int least() {
        return least;
    }

    public int most() {
        return most;
    }

    /** Whether it means anything in a club, or else in a league of teams. */
    public boolean appliesTo(boolean club) {
        return this == KIND || this == GAMES || this == HIGHS_GAMES || this == IMPROVED_GAMES || club == (this == CAP);
    }

    /** Whether it can take this value. Weeks are parted by a comma and a space. */
    public boolean allows(String value) {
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
