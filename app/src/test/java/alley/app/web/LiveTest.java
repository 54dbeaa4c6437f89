package alley.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import alley.app.Run;
import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LiveTest extends Served {
    @Test
    void sendsTheWholeMatchAtOnceAndAfterEachBall() throws IOException {
        JsonNode before = roll("7");
        try (Wire stream = Wire.get(server, match + "/events", "localhost")) {
            assertThat(stream.match(0)).isEqualTo(before);
            JsonNode after = roll("/");
            assertThat(stream.match(2)).isEqualTo(after);
        }
    }

    @Test
    void showsBallsEnteredInTheTerminal() throws IOException {
        try (Wire stream = Wire.get(server, match + "/events", "localhost")) {
            stream.match(0);
            assertThat(Run.of("3\n4\n", "play", "--resume", "--data", data).status())
                    .isZero();
            assertThat(stream.match(2).at("/players/0/game/total").asInt()).isEqualTo(7);
        }
    }

    @Test
    void aScreenThatNeverReadsHoldsUpNoOther() throws IOException {
        // Some megabytes of boards, to fill the stalled socket's buffers.
        match = start(IntStream.range(0, 12)
                .mapToObj(n -> "{'name':'" + "&".repeat(38) + n + "'}")
                .collect(java.util.stream.Collectors.joining(",", "{'lane':'9','players':[", "]}")));
        try (Wire stalled = Wire.get(server, "/lanes/9/live", "localhost");
                Wire reading = Wire.get(server, match + "/events", "localhost")) {
            assertThat(stalled.status()).isEqualTo(200);
            for (int ball = 1; ball <= 240; ball++) {
                JsonNode now = server.json("POST", match + "/balls", "{'mark':'4','version':" + (ball - 1) + "}");
                assertThat(reading.match(ball)).isEqualTo(now);
            }
        }
    }

    @Test
    void closedStreamsAreReleased() throws IOException, InterruptedException {
        try (Wire stream = Wire.get(server, match + "/events", "localhost")) {
            stream.match(0);
            assertThat(server.server().openStreams()).isEqualTo(1);
        }
        // A closed connection shows only when it is written to.
        roll("1", "2", "3", "4");
        while (server.server().openStreams() > 0) {
            Thread.sleep(20);
        }
        assertThat(server.server().openStreams()).isZero();
    }
}
