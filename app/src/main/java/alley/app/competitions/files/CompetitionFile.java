package alley.app.competitions.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.competitions.CompetitionSnapshot;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

/** The three files in which a whole competition is exported and imported. */
public enum CompetitionFile {
    SETTINGS,
    ROSTER,
    SCORES;

    public String fileName() {
        return name().toLowerCase(Locale.ROOT) + (this == SETTINGS ? ".toml" : ".csv");
    }

    public String fileName(CompetitionSnapshot snapshot) {
        return this == ROSTER ? snapshot.module().rosterFileName() : fileName();
    }

    public void write(CompetitionSnapshot snapshot, OutputStream out) throws IOException {
        switch (this) {
            case SETTINGS ->
                out.write(SettingsExport.write(snapshot.competition().formats()).getBytes(UTF_8));
            case ROSTER -> new RosterExport(snapshot).write(out);
            case SCORES -> new ScoresExport(snapshot).write(out);
        }
    }
}
