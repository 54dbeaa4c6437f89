package alley.app.sheets.grid;

import alley.app.sheets.Place;
import alley.app.text.Message;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Takes the rows of one kind of table. */
public interface Table {
    /** How many of its columns this header names, or 0 if it is not this table's. */
    int columnsNamed(Header header);

    /** What each column that would be read means. */
    default Map<Integer, Message> meanings(Header header) {
        return Map.of();
    }

    /** Starts a table. It is called for each sheet, and whenever the fields of a JSON file change. */
    void header(Header header);

    void row(Row row);

    /** Whether a line shows that its file holds something other than a table, so that no header is looked for. */
    default boolean startsOtherText(String line) {
        return false;
    }

    /** Takes a text in which no header was found, given its first lines too. */
    default void other(List<String> first, Reader text) throws IOException {}

    /** Takes a line above a header, and says whether it was more than a title. */
    default boolean title(long number, String line) {
        return false;
    }

    /** Takes a JSON object, unless it says that this is one plain row. */
    default boolean nested(Place place, JsonNode object) {
        return false;
    }
}
