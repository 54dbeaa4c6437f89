package alley.app.sheets.grid;

import static java.util.stream.Collectors.joining;

import alley.app.sheets.Cells;
import alley.app.sheets.Picks;
import alley.app.sheets.Place;
import alley.app.sheets.Throwers;
import alley.app.text.Problem;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads JSON objects, in an array or one after another, as table rows. The field names are the header. */
public final class JsonRows {
    private static final int MOST_CHARACTERS = 1_000_000;
    private static final int DEEPEST = 10;

    private JsonRows() {}

    static void read(Reader text, Picks picks, Table table) throws IOException {
        JsonMapper mapper = JsonMapper.builder(JsonFactory.builder()
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxStringLength(Lines.LONGEST)
                                .maxNestingDepth(DEEPEST)
                                .build())
                        .build())
                .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .build();
        int[] sinceObject = {0};
        Reader bounded = new FilterReader(text) {
            @Override
            public int read(char[] into, int offset, int length) throws IOException {
                int count = super.read(into, offset, length);
                sinceObject[0] += count;
                if (sinceObject[0] > MOST_CHARACTERS) {
                    throw new StreamConstraintsException("object");
                }
                return count;
            }
        };
        List<String> header = List.of();
        long line = 1;
        try (JsonParser json = mapper.createParser(bounded)) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                line = json.currentTokenLocation().getLineNr();
                if (token == JsonToken.START_OBJECT) {
                    JsonNode object = mapper.readTree(json);
                    sinceObject[0] = 0;
                    if (table.nested(Place.of(line), object)) {
                        header = List.of();
                        continue;
                    }
                    Map<String, String> cells = cells(object);
                    if (!header.equals(List.copyOf(cells.keySet()))) {
                        header = List.copyOf(cells.keySet());
                        table.header(Header.of(new Row(Place.of(line), header)).with(picks));
                    }
                    table.row(new Row(Place.of(line), List.copyOf(cells.values())));
                } else if (token.isScalarValue()) {
                    throw new Problem("sheets.bad-json", line);
                }
            }
        } catch (StreamConstraintsException e) {
            throw new Problem("sheets.large-json", line, MOST_CHARACTERS, Lines.LONGEST, DEEPEST);
        } catch (JacksonIOException e) {
            throw e.getCause();
        } catch (JacksonException e) {
            throw new Problem("sheets.bad-json", line);
        }
    }

    /** Converts a JSON object to cells, keyed by field name. */
    public static Map<String, String> cells(JsonNode object) {
        Map<String, String> cells = new LinkedHashMap<>();
        object.properties()
                .forEach(field -> cells.put(
                        field.getKey(),
                        field.getValue().isValueNode()
                                ? Cells.tidy(field.getValue().asString(""))
                                : ""));
        if (object.path("thrownBy").isArray()) {
            cells.put(
                    "thrownBy",
                    Throwers.write(object.get("thrownBy")
                            .valueStream()
                            .map(name -> name.asString(""))
                            .toList()));
        }
        if (object.has("frames") && !object.has("marks")) {
            cells.put(
                    "marks",
                    object.get("frames").valueStream().map(JsonRows::marks).collect(joining(" ")));
        }
        return cells;
    }

    /** Converts a frame from the JSON output of {@code alley score} to marks. */
    private static String marks(JsonNode frame) {
        return IntStream.range(0, frame.path("marks").size())
                .mapToObj(ball -> {
                    JsonNode standing = frame.path("standing").path(ball);
                    String mark = frame.path("marks").path(ball).asString("?");
                    if (!standing.isArray()) {
                        return frame.path("splits").path(ball).asBoolean(false) ? "S" + mark : mark;
                    }
                    String leave =
                            standing.valueStream().map(pin -> pin.asString("?")).collect(joining("-", "{", "}"));
                    // In five-pin notation, the F of a foul comes after the leave.
                    return mark.length() > 1 && mark.endsWith("F") ? mark.replace("F", leave + "F") : mark + leave;
                })
                .collect(joining(
                        "|",
                        "",
                        frame.path("marks").size() == 1
                                        && frame.path("marks")
                                                .path(0)
                                                .asString("")
                                                .equals("-")
                                ? "|"
                                : ""));
    }
}
