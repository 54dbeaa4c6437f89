package alley.app.competitions;

import java.util.Locale;

/** A column of a scores file that is about the week's sitting, and that only some formats have. */
public enum ScoreColumn {
    /** A team that lasts for one week. */
    TEAM,
    NIGHT_KIND,
    TEAMS_BY,
    CLEAN,
    EVENT,
    SQUAD,
    ENTRY;

    public String heading() {
        return name().toLowerCase(Locale.ROOT);
    }
}
