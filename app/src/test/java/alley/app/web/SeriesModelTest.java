package alley.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import alley.app.Alley;
import alley.app.Scratch;
import alley.app.formats.Formats;
import alley.app.store.DataFolder;
import alley.app.terminal.PipeScreen;
import alley.app.terminal.Screen;
import alley.app.text.Language;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.state.Action;
import net.jqwik.api.state.ActionChain;
import net.jqwik.api.state.Transformer;
import tools.jackson.databind.JsonNode;

/** Scorers do random things to a series. The API, the board and the terminal must agree with the rules, and each other. */
class SeriesModelTest {
    private static final List<String> NAMES = List.of("Ann", "Bo", "Cy", "Di", "Ed", "Flo");

    /** What an action picks from. */
    record Pick(int player, String name, String team, int number) {}

    @Property(tries = 12, seed = "10", shrinking = ShrinkingMode.OFF)
    void allFacesNameOneWinner(@ForAll("evenings") ActionChain<Evening> chain) {
        try (Evening evening = chain.withInvariant(Evening::check).run()) {
            evening.finish();
            evening.check();
        }
    }

    @Provide
    Arbitrary<ActionChain<Evening>> evenings() {
        return Arbitraries.of(true, false)
                .flatMap(teams -> ActionChain.startWith(() -> new Evening(teams))
                        .withAction(
                                6, action("frames", (evening, pick) -> evening.frames(pick.player(), pick.number(), 4)))
                        .withAction(2, action("finish", (evening, pick) -> evening.finish()))
                        .withAction(
                                2,
                                action(
                                        "join",
                                        (evening, pick) -> evening.write("POST", "/players", evening.entrant(pick))))
                        .withAction(
                                2,
                                action(
                                        "leave",
                                        (evening, pick) -> evening.write("DELETE", "/players/" + pick.player(), "")))
                        .withAction(1, action("undo", (evening, pick) -> evening.write("POST", "/undo", "")))
                        .withAction(3, action("next", Evening::next))
                        .withAction(1, action("restart", (evening, pick) -> evening.restart()))
                        .withMaxTransformations(25));
    }

    private static Action.Independent<Evening> action(String name, BiConsumer<Evening, Pick> work) {
        Arbitrary<Pick> picks = Combinators.combine(
                        Arbitraries.of(0, 1, 2, 3),
                        Arbitraries.of(NAMES),
                        Arbitraries.of("Red", "Blue"),
                        Arbitraries.of(0, 3, 6, 9))
                .as(Pick::new);
        return () -> picks.map(pick -> Transformer.mutate(name + " " + pick, evening -> work.accept(evening, pick)));
    }

    static final class Evening implements AutoCloseable {
        private final Path data = Scratch.folder();
        private final TestServer server = new TestServer(data);
        private final boolean teams;
        private final List<JsonNode> earlier = new ArrayList<>();
        private JsonNode match;

        Evening(boolean teams) {
            this.teams = teams;
            match = server.json(
                    "POST",
                    Served.MATCHES,
                    "{'players':[{" + entrant(new Pick(0, "Ann", "Red", 3)) + "},{"
                            + entrant(new Pick(0, "Bo", "Blue", 6)) + "}]}");
        }

        String entrant(Pick pick) {
            return "'name':'" + pick.name() + "','handicap':" + 5 * pick.number()
                    + (teams ? ",'team':'" + pick.team() + "'" : "");
        }

        private static String path(JsonNode match) {
            return Served.MATCHES + "/" + match.get("id").asString();
        }

        void write(String method, String below, String fields) {
            JsonNode before = match;
            String version = "'version':" + match.get("version");
            JsonNode answer = server.json(
                    method,
                    path(match) + below + "?version=" + match.get("version"),
                    "{" + version + (fields.isEmpty() ? "" : "," + fields) + "}");
            assertThat(answer.path("status").asInt(422)).isEqualTo(422);
            match = answer.has("id") ? answer : match;
            if (before.get("complete").asBoolean() && !below.equals("/undo")) {
                assertThat(match.get("players")).as("a finished game").isEqualTo(before.get("players"));
            }
        }

        void frames(int player, int pins, int count) {
            for (int ball = 0; ball < 2 * count; ball++) {
                write("POST", "/balls", "'player':" + player + ",'mark':'" + (ball % 2 == 0 ? pins : 0) + "'");
            }
        }

        void finish() {
            while (!match.get("complete").asBoolean()) {
                int up = match.get("up").asInt();
                boolean midFrame = match.get("players")
                        .get(up)
                        .get("game")
                        .get("frames")
                        .valueStream()
                        .anyMatch(frame -> frame.get("marks").size() == 1);
                int version = match.get("version").asInt();
                write("POST", "/balls", "'mark':'" + (midFrame ? 0 : 7 + up % 2) + "'");
                assertThat(match.get("version").asInt()).isGreaterThan(version);
            }
        }

        /** The same line-up, or the picked bowler with whoever bowled first. */
        void next(Pick pick) {
            JsonNode first = match.get("players").get(0);
            String both = "{" + entrant(pick) + "},{"
                    + entrant(new Pick(
                            0, first.get("name").asString(), first.get("team").asString(""), 3)) + "}";
            JsonNode next =
                    server.json("POST", path(match) + "/next", pick.player() < 2 ? "{}" : "{'players':[" + both + "]}");
            if (next.has("id")) {
                earlier.add(server.json("GET", path(match), ""));
                match = next;
            }
        }

        void restart() {
            server.close();
            server.start();
        }

        /** The pins of a line, by the rules for those who leave. */
        private static int pins(JsonNode line) {
            JsonNode game = line.get("game");
            long frames = game.get("frames")
                    .valueStream()
                    .filter(frame -> frame.get("marks").size() > 1)
                    .count();
            int handicap = line.get("handicap").asInt();
            return game.get("total").asInt() + (droppedOut(line) ? handicap * (int) frames / 10 : handicap);
        }

        private static boolean droppedOut(JsonNode line) {
            return line.get("left").asBoolean()
                    && !line.get("game").get("complete").asBoolean();
        }

        private List<String> winners() {
            Map<String, Integer> byTeam = new LinkedHashMap<>();
            List<Map.Entry<String, Integer>> alone = new ArrayList<>();
            for (JsonNode line : match.get("players")) {
                if (teams
                        && !(droppedOut(line) && line.get("game").get("frames").isEmpty())) {
                    byTeam.merge(line.get("team").asString(), pins(line), Integer::sum);
                }
                if (!droppedOut(line)) {
                    alone.add(Map.entry(line.get("name").asString(), pins(line)));
                }
            }
            Collection<Map.Entry<String, Integer>> sides = byTeam.size() > 1 ? byTeam.entrySet() : alone;
            int most = sides.stream().mapToInt(Map.Entry::getValue).max().orElseThrow();
            return sides.stream()
                    .filter(side ->
                            side.getValue() == most && match.get("complete").asBoolean())
                    .map(Map.Entry::getKey)
                    .toList();
        }

        void check() {
            earlier.forEach(game -> assertThat(server.json("GET", path(game), ""))
                    .as("an earlier game")
                    .isEqualTo(game));
            List<String> named =
                    match.get("winners").valueStream().map(JsonNode::asString).toList();
            assertThat(named).containsExactlyInAnyOrderElementsOf(winners());
            List<JsonNode> lines = Stream.concat(earlier.stream(), Stream.of(match))
                    .flatMap(game -> game.get("players").valueStream())
                    .toList();
            for (JsonNode team : match.get("teams")) {
                assertThat(team.get("seriesTotal").asInt())
                        .isEqualTo(lines.stream()
                                .filter(line -> line.get("team").equals(team.get("name")))
                                .mapToInt(Evening::pins)
                                .sum());
            }
            for (JsonNode player : match.get("players")) {
                List<JsonNode> own = lines.stream()
                        .filter(line -> line.get("name").equals(player.get("name")))
                        .toList();
                if (own.stream().noneMatch(line -> line.get("left").asBoolean())) {
                    assertThat(player.get("seriesTotal").asInt())
                            .isEqualTo(own.stream().mapToInt(Evening::pins).sum());
                }
            }
            if (!named.isEmpty()) {
                String said = "(" + String.join(", ", named) + " (wins|finishes) with|A tie at \\d+: "
                        + String.join(", ", named) + "\\.)";
                assertThat(List.of(
                                server.call("GET", "/matches/" + match.get("id").asString(), "")
                                        .body(),
                                terminal()))
                        .allSatisfy(face -> assertThat(face).containsPattern(said));
            }
        }

        private String terminal() {
            StringWriter out = new StringWriter();
            try (Alley alley = Alley.open(DataFolder.of(data), Formats.MODULES);
                    Screen screen = new PipeScreen(
                            InputStream.nullInputStream(), new PrintWriter(out), new PrintWriter(out), Language.EN)) {
                screen.show(
                        alley.boards().of(match.get("id").asString()).series(),
                        new Screen.Notice(Screen.Tone.PLAIN, ""));
            }
            return out.toString();
        }

        @Override
        public void close() {
            server.close();
            Scratch.delete(data);
        }
    }
}
