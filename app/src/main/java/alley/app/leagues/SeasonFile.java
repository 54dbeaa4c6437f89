package alley.app.leagues;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.bowling.league.Season;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

/** The three files that hold a whole league. */
public enum SeasonFile {
    SETTINGS,
    ROSTER,
    SCORES;

    public String fileName() {
        return name().toLowerCase(Locale.ROOT) + (this == SETTINGS ? ".toml" : ".csv");
    }

    public void write(Season season, OutputStream out) throws IOException {
        switch (this) {
            case SETTINGS -> out.write(SettingsFile.write(season.settings()).getBytes(UTF_8));
            case ROSTER -> RosterFile.write(season, out);
            case SCORES -> ScoresFile.write(season, out);
        }
    }
}
