package alley.app.competitions.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.competitions.Opened;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

/** The three files that hold a whole league or club. */
public enum SeasonFile {
    SETTINGS,
    ROSTER,
    SCORES;

    public String fileName() {
        return name().toLowerCase(Locale.ROOT) + (this == SETTINGS ? ".toml" : ".csv");
    }

    public String fileName(Opened opened) {
        return this == ROSTER ? opened.kind().rosterFileName() : fileName();
    }

    public void write(Opened opened, OutputStream out) throws IOException {
        switch (this) {
            case SETTINGS ->
                out.write(SettingsExport.write(opened.competition().formats()).getBytes(UTF_8));
            case ROSTER -> new RosterExport(opened).write(out);
            case SCORES -> new ScoresExport(opened).write(out);
        }
    }
}
