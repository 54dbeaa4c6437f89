package alley.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alley.app.Run;
import alley.app.web.live.LiveView;
import alley.app.web.site.Site;
import java.io.IOException;
import java.util.AbstractList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("slow")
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
            assertThat(server.server().site().live().openStreams()).isEqualTo(1);
        }
        // A closed connection shows only when it is written to.
        roll("1", "2", "3", "4");
        while (server.server().site().live().openStreams() > 0) {
            Thread.sleep(20);
        }
        assertThat(server.server().site().live().openStreams()).isZero();
    }

    @Test
    void screensGoOnAfterMemoryHasRunOut() throws IOException {
        Site site = server.server().site();
        // The first is a failure of the loop itself, and the second of one view.
        List<String> subjects = new AbstractList<>() {
            @Override
            public String get(int index) {
                throw new OutOfMemoryError("in the loop");
            }

            @Override
            public int size() {
                return 1;
            }
        };
        server.server()
                .route(
                        "/loop/live",
                        ctx -> site.live().stream(ctx, new LiveView("loop", subjects, false, () -> "fine")));
        server.server()
                .route(
                        "/view/live",
                        ctx -> site.live().stream(ctx, new LiveView("view", List.of(), false, () -> {
                            throw new OutOfMemoryError("in a view");
                        })));
        try (Wire loop = Wire.get(server, "/loop/live", "localhost")) {
            assertThat(loop.event()).contains("fine");
            roll("1");
            assertThatThrownBy(loop::event)
                    .as("it is hung up on, and so connects again")
                    .isInstanceOf(java.io.EOFException.class);
        }
        try (Wire view = Wire.get(server, "/view/live", "localhost");
                Wire stream = Wire.get(server, match + "/events", "localhost")) {
            stream.match(1);
            assertThat(roll("2")).as("beside %s", view).isEqualTo(stream.match(2));
        }
        assertThat(call("GET", "/healthz", "").body()).isEqualTo("ok");
    }

    @Test
    void aBoardWithOddsFollowsEachBall() throws IOException {
        try (Wire board = Wire.get(server, "/lanes/3/live?odds=on", "localhost")) {
            assertThat(board.event()).contains("Chance to win", "data-version=\"0\"");
            roll("X");
            assertThat(board.event()).contains("Chance to win", "data-version=\"1\"");
        }
    }
}
