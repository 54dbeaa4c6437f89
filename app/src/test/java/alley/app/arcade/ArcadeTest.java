package alley.app.arcade;

import static org.assertj.core.api.Assertions.assertThat;

import alley.app.Alley;
import alley.app.formats.Formats;
import alley.app.store.DataFolder;
import alley.app.text.Message;
import alley.wings.Autopilot;
import alley.wings.Replay;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArcadeTest {
    private final Replay win = Autopilot.solve(Levels.shipped(1), 0).orElseThrow();
    private final int score = win.recorded().score();
    private Alley alley;

    @BeforeEach
    void open(@TempDir Path data) {
        alley = Alley.open(DataFolder.of(data), Formats.MODULES);
    }

    @AfterEach
    void close() {
        alley.close();
    }

    private Message submit(String name, Replay replay) {
        return alley.arcade().submit(name, replay.toString()).verdict();
    }

    private void addRivals(int from, int to, int points) {
        alley.store().change(sql -> {
            for (int rival = from; rival <= to; rival++) {
                sql.run(
                        "INSERT INTO wings_win (level, player, player_key, score, ticks, replay) VALUES (1, ?, ?, ?, 1, '')",
                        "rival " + rival,
                        "rival " + rival,
                        points);
            }
        });
    }

    @Test
    void onlyAPlayersBestIsSaidToBeSaved() {
        Replay worse = Pilots.worseThan(win);
        assertThat(submit("Kim", worse)).isEqualTo(Message.of("wings.saved", "Kim", 1L));
        assertThat(submit("Kim", win)).isEqualTo(Message.of("wings.saved", "Kim", 1L));
        assertThat(submit("Kim", win)).as("sent again").isEqualTo(Message.of("wings.saved", "Kim", 1L));
        assertThat(submit("KIM", worse)).isEqualTo(Message.of("wings.not-best", "Kim", score));
        addRivals(1, 1, score);
        assertThat(submit("Rival 1", win)).isEqualTo(Message.of("wings.not-quicker", "rival 1", score));
    }

    @Test
    void aWinBelowTheListSaysWhetherItWasKept() {
        addRivals(1, 10, score + 10);
        assertThat(submit("Kim", win)).isEqualTo(Message.of("wings.saved-unlisted", "Kim", 11L, 10));
        addRivals(11, Arcade.MAX_PLAYERS - 1, score + 10);
        assertThat(submit("Lee", win)).isEqualTo(Message.of("wings.list-full", Arcade.MAX_PLAYERS));
        assertThat(alley.arcade().progress("Lee")).isEmpty();
    }
}
