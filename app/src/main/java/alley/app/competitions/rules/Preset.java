package alley.app.competitions.rules;

import alley.competition.Format;
import alley.competition.club.Club;

/** Rules to start from. */
public enum Preset {
    HANDICAP,
    SCRATCH,
    CLUB;

    /** The rules of a new competition, with what the host has typed. */
    public Format with(Settings typed) {
        Settings all = settings().with(typed);
        int size = all.whole(Setting.TEAM_SIZE);
        // 3 of 5, 2 of 4, 2 of 3.
        return Formats.read(
                (this == HANDICAP ? all : all.with(Setting.PERCENT, "")).with(Setting.LEGAL_LINEUP, (size + 1) / 2));
    }

    public Settings settings() {
        Settings points = Settings.NONE
                .with(Setting.GAME_POINTS, 1)
                .with(Setting.SERIES_POINTS, 1)
                .with(Setting.HIGHS_PLACES, 4);
        return switch (this) {
            case HANDICAP -> points.with(Setting.PERCENT, 90);
            case SCRATCH -> points.with(Setting.TEAM_METHOD, "none");
            case CLUB -> Settings.NONE.with(Setting.KIND, Club.KIND);
        };
    }
}
