package alley.app.competitions.rules;

import alley.competition.club.Club;

/** Rules to start from. */
public enum Preset {
    HANDICAP,
    SCRATCH,
    CLUB;

    public Settings settings() {
        Settings points = Settings.NONE.with(Setting.GAME_POINTS, 1).with(Setting.SERIES_POINTS, 1);
        return switch (this) {
            case HANDICAP -> points.with(Setting.PERCENT, 90);
            case SCRATCH -> points.with(Setting.TEAM_METHOD, "none");
            case CLUB -> Settings.NONE.with(Setting.KIND, Club.KIND);
        };
    }
}
