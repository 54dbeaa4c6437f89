package alley.app.cli.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.Run;
import alley.app.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A data folder, and the commands that a bowler runs on it. */
record Home(Path folder) {
    Home {
        Scratch.data(folder.resolve("data"));
    }

    Run alley(Object... args) {
        return Run.of(
                "",
                Stream.concat(Stream.of(args), Stream.of("--data", folder.resolve("data")))
                        .toArray());
    }

    Run bring(byte[] file, Object... options) {
        return Run.of(
                file,
                Stream.concat(Stream.of("import", "-", "--data", folder.resolve("data")), Stream.of(options))
                        .toArray());
    }

    Run bring(String sheet, Object... options) {
        return bring(sheet.getBytes(UTF_8), options);
    }

    List<JsonNode> stored() {
        return alley("games", "--format", "json").json();
    }

    /** Each as its date without the year, its bowler and its total. */
    List<String> games() {
        return stored().stream()
                .map(game -> (game.get("date").asString("").replaceFirst("^....-", "") + " "
                                + game.get("name").asString("") + " " + game.get("total"))
                        .strip())
                .toList();
    }

    long idOf(int total) {
        return stored().stream()
                .filter(game -> game.get("total").asInt() == total)
                .findFirst()
                .orElseThrow()
                .get("id")
                .asLong();
    }
}
