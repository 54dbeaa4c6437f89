package alley.app.leagues;

import alley.bowling.league.Setting;
import alley.bowling.league.Settings;
import java.util.Map;

/** Rules to start a league from. */
public enum Preset {
    HANDICAP(Map.of(Setting.PERCENT, "90", Setting.GAME_POINTS, "1", Setting.SERIES_POINTS, "1")),
    SCRATCH(Map.of(Setting.TEAM_METHOD, "none", Setting.GAME_POINTS, "1", Setting.SERIES_POINTS, "1")),
    CLUB(Map.of(Setting.KIND, "club"));

    @SuppressWarnings("ImmutableEnumChecker") // Settings copies its map.
    private final Settings settings;

    Preset(Map<Setting, String> given) {
        this.settings = new Settings(given);
    }

    public Settings settings() {
        return settings;
    }
}
