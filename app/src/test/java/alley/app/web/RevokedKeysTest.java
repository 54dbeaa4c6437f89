package alley.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import alley.app.Run;
import alley.app.store.Backups;
import alley.app.store.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A revoked scorer key stays revoked whatever is restored, and the key that replaced it goes on working. */
class RevokedKeysTest extends Served {
    @TempDir
    Path elsewhere;

    private Path backUp(String name) {
        Backups.backUp(DataFolder.of(data), elsewhere.resolve(name));
        return elsewhere.resolve(name);
    }

    /** Returns the series' new key. */
    private String revoke(String seriesId) {
        call("POST", "/desk/series/" + seriesId + "/revoke", "");
        return server.server().alley().scorerKeys().of(seriesId);
    }

    private List<Integer> statusesOf(String... keys) {
        return List.of(keys).stream()
                .map(each -> call("GET", "/join?key=" + each, "", as("")).statusCode())
                .toList();
    }

    private void restoreOnTheDesk(String purpose, String query) {
        String name = Backups.kept(DataFolder.of(data)).stream()
                .filter(kept -> kept.purpose().equals(purpose))
                .findFirst()
                .orElseThrow()
                .name();
        assertThat(call("POST", "/desk/backups/restore" + query, "name=" + name).statusCode())
                .isEqualTo(303);
    }

    private void restoreByCommand(Path backup) {
        server.close();
        assertThat(Run.of("", "restore", backup, "--data", data).status()).isZero();
        server.start();
    }

    @Test
    void afterTheRestoreCommand() {
        Path backup = backUp("copy.db");
        String second = revoke(series);
        String third = revoke(series);
        restoreByCommand(backup);
        assertThat(strike(as(key)).statusCode()).isEqualTo(401);
        assertThat(strike(as(second)).statusCode()).isEqualTo(401);
        assertThat(strike(as(third)).statusCode()).isEqualTo(200);
    }

    @Test
    void afterARestoreOverADamagedDatabase() throws IOException {
        Path backup = backUp("copy.db");
        String second = revoke(series);
        server.close();
        Files.writeString(data.resolve("alley.db"), "ruined");
        restoreByCommand(backup);
        assertThat(statusesOf(key, second)).containsExactly(401, 303);
    }

    @Test
    void afterARestoreOnTheDeskAndAfterItsUndo() {
        server.server().alley().backups().update();
        String second = revoke(series);
        restoreOnTheDesk("alley", "");
        assertThat(statusesOf(key, second)).containsExactly(401, 303);

        String third = revoke(series);
        restoreOnTheDesk("before-restore", "?undo=yes");
        assertThat(statusesOf(key, second, third)).containsExactly(401, 401, 303);
    }

    @Test
    void afterARestoreToBeforeTheSeriesAndThenToBeforeTheRevocation() {
        Path beforeTheSeries = backUp("first.db");
        String late = server.json("POST", MATCHES, "{'players':[{'name':'Park'}]}")
                .get("series")
                .asString();
        String first = server.server().alley().scorerKeys().of(late);
        Path beforeTheRevocation = backUp("second.db");
        String second = revoke(late);
        server.server().alley().store().restore(beforeTheSeries);
        server.server().alley().store().restore(beforeTheRevocation);
        assertThat(statusesOf(first, second)).containsExactly(401, 303);
    }

    @Test
    void theFormThatStartedTheSeriesHandsOverNoKeyAfterARestore() {
        call("POST", "/desk/open-play", "");
        String form = "rules=tenpin&name=Ann&own=&request=0123456789abcdef0123456789abcdef";
        String link = call("POST", "/play/4", form, as(""))
                .headers()
                .firstValue("Location")
                .orElseThrow();
        Path backup = backUp("copy.db");
        revoke(link.replaceAll(".*=|-.*", ""));
        restoreByCommand(backup);
        assertThat(call("POST", "/play/4", form, as("")).statusCode()).isEqualTo(409);
    }
}
