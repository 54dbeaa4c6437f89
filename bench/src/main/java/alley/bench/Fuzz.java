package alley.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.Alley;
import alley.app.arcade.WingsFiles;
import alley.app.competitions.files.RosterFile;
import alley.app.competitions.files.ScoresFile;
import alley.app.competitions.files.SettingsFile;
import alley.app.competitions.files.UploadedFile;
import alley.app.formats.Formats;
import alley.app.league.LeagueModule;
import alley.app.records.imports.ImportDraft;
import alley.app.sheets.FileSource;
import alley.app.sheets.ReadOptions;
import alley.app.sheets.grid.ReadingNotes;
import alley.app.store.DataFolder;
import alley.app.text.Problem;
import alley.bowling.Game;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import alley.bowling.notation.Marks;
import alley.bowling.notation.ScoreLine;
import alley.wings.Fault;
import alley.wings.Input;
import alley.wings.Level;
import alley.wings.Replay;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The fuzz target that {@code bench/fuzz} runs with Jazzer. Any exception but a refusal with a message is a bug. */
public final class Fuzz {
    private static final String TARGET = System.getProperty("fuzz.target", "");
    private static final Alley ALLEY = Alley.open(DataFolder.of(Path.of("data")), Formats.MODULES);

    private Fuzz() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        String text = new String(input, UTF_8);
        FileSource file = () -> new ByteArrayInputStream(input);
        try {
            UploadedFile upload = new UploadedFile("file", file, ReadOptions.NONE, new ReadingNotes());
            switch (TARGET) {
                case "marks" -> Rules.all().forEach(rules -> marks(rules, text));
                case "boards", "sheets" -> games(input);
                case "workbooks" -> games(zipped(text));
                case "settings" ->
                    SettingsFile.read(upload, ALLEY.competitions().catalog());
                case "rosters" -> RosterFile.read(upload, new LeagueModule());
                case "scores" -> ScoresFile.read(upload, new LeagueModule());
                case "levels" -> Replay.ofMoves(Level.read(text), 0, List.of(Input.values()));
                case "replays" -> Replay.read(text).play();
                default -> throw new IllegalArgumentException(TARGET);
            }
        } catch (Problem problem) {
            word(problem);
        } catch (Fault fault) {
            word(WingsFiles.cause(fault));
        }
    }

    private static void marks(Rules rules, String text) {
        Game game;
        try {
            game = ScoreLine.read(rules, text).game().orElse(null);
        } catch (Refusal refusal) {
            word(new Problem("common.plain", refusal));
            return;
        }
        if (game != null
                && !game.balls().isEmpty()
                && Marks.read(rules, Marks.write(game)).max() != game.max()) {
            throw new AssertionError("Written and read again, this is another game: " + Marks.write(game));
        }
    }

    private static void games(byte[] file) {
        ImportDraft draft = ALLEY.imports().draft(ReadOptions.NONE, Map.of(), rows -> {});
        draft.read("file", () -> new ByteArrayInputStream(file));
        Stream.concat(draft.badRows().stream(), draft.badFiles().stream())
                .limit(3)
                .forEach(message -> word(new Problem(message)));
    }

    /** Builds a zip from lines that each hold an entry's name and XML. Mutating a real zip only breaks checksums. */
    private static byte[] zipped(String parts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String part : parts.lines().toList()) {
                int space = part.indexOf(' ');
                zip.putNextEntry(new ZipEntry(part.substring(0, Math.max(0, space))));
                zip.write(part.substring(space + 1).getBytes(UTF_8));
            }
        } catch (java.util.zip.ZipException doubledName) {
            return new byte[0];
        }
        return bytes.toByteArray();
    }

    private static void word(Problem problem) {
        if (problem.getMessage().isBlank()) {
            throw new AssertionError(problem.key());
        }
    }
}
