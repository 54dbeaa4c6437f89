package alley.bowling.league;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A league's rules: those that were set, and the defaults for the rest. */
public record Settings(Map<Setting, String> given) {
    public static final Settings DEFAULTS = new Settings(Map.of());

    public Settings {
        given = Map.copyOf(given);
    }

    /** These rules with a value that the setting {@link Setting#allows}, or with its default if that is empty. */
    public Settings with(Setting setting, String value) {
        Map<Setting, String> changed = new HashMap<>(given);
        changed.compute(setting, (same, old) -> value.isEmpty() ? null : value);
        return new Settings(changed);
    }

    public String text(Setting setting) {
        return given.getOrDefault(setting, setting.usual());
    }

    public int whole(Setting setting) {
        return text(setting).isEmpty() ? unset(setting) : Integer.parseInt(text(setting));
    }

    private int unset(Setting setting) {
        return switch (setting) {
            case TEAM_PERCENT -> whole(Setting.PERCENT);
            case TEAM_BASE -> whole(Setting.BASE) * whole(Setting.TEAM_SIZE);
            default -> Integer.MAX_VALUE;
        };
    }

    public double points(Setting setting) {
        return Double.parseDouble(text(setting));
    }

    public List<Integer> weeks(Setting setting) {
        return text(setting).isEmpty()
                ? List.of()
                : Stream.of(text(setting).split(", ", -1))
                        .map(Integer::valueOf)
                        .sorted()
                        .toList();
    }

    public int games() {
        return whole(Setting.GAMES);
    }

    public boolean isClub() {
        return text(Setting.KIND).equals("club");
    }

    /** Whether anyone can have a handicap. */
    public boolean hasHandicap() {
        return isClub()
                || whole(Setting.PERCENT) > 0
                || (whole(Setting.TEAM_PERCENT) > 0
                        && !text(Setting.TEAM_METHOD).equals("none"));
    }

    /** A bowler's handicap before its limits. */
    public int rawHandicap(int average) {
        return whole(Setting.PERCENT) * (whole(Setting.BASE) - average) / 100;
    }

    public int handicap(int average) {
        return Math.min(
                whole(Setting.MAX),
                text(Setting.NEGATIVE).equals("true") ? rawHandicap(average) : Math.max(0, rawHandicap(average)));
    }

    /** A game with its handicap, which in a club has a cap. */
    public int withHandicap(int pins, int handicap) {
        return isClub() ? Math.min(whole(Setting.CAP), pins + handicap) : pins + handicap;
    }
}
