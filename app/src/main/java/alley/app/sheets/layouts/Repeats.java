package alley.app.sheets.layouts;

import alley.app.sheets.Entry;
import alley.app.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds a bowler's night that a file shows again, in ranked order or on a sheet of the whole season. */
final class Repeats {
    private static final int MOST_NIGHTS_KEPT = 50_000;

    // For each bowler's night, the table that had it first.
    private final Map<List<Object>, Integer> nights = new HashMap<>();
    private int tables;

    void nextTable() {
        tables++;
    }

    /** Notes one row's games, and says whether an earlier table had them. */
    boolean isRepeat(List<Entry> read) {
        if (read.size() < 2
                || !(read.get(0) instanceof Entry.Scored first)
                || first.facts().date().isEmpty()) {
            return false;
        }
        List<Object> night = new ArrayList<>();
        for (Entry entry : read) {
            if (entry instanceof Entry.Scored game) {
                Collections.addAll(
                        night,
                        Names.person(game.name()),
                        game.facts().date(),
                        game.facts().number(),
                        game.total());
            }
        }
        Integer table = nights.size() < MOST_NIGHTS_KEPT ? nights.putIfAbsent(night, tables) : nights.get(night);
        return table != null && table != tables;
    }
}
