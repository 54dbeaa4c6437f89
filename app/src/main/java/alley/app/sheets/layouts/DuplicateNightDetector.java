package alley.app.sheets.layouts;

import alley.app.sheets.ParsedLine;
import alley.app.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Detects a bowler's night that a file lists twice, such as in a ranking or on a worksheet for the season. */
final class DuplicateNightDetector {
    private static final int MAX_NIGHTS_KEPT = 50_000;

    // Maps each bowler's night to the number of the first table that had the night.
    private final Map<List<Object>, Integer> nights = new HashMap<>();
    private int tables;

    void nextTable() {
        tables++;
    }

    /** Records the games of one row, and returns whether an earlier table had the same games. */
    boolean isRepeat(List<ParsedLine> read) {
        if (read.size() < 2
                || !(read.get(0) instanceof ParsedLine.ParsedGame first)
                || first.facts().date().isEmpty()) {
            return false;
        }
        List<Object> night = new ArrayList<>();
        for (ParsedLine parsed : read) {
            if (parsed instanceof ParsedLine.ParsedGame game) {
                ParsedLine.GameMetadata metadata = game.facts();
                Collections.addAll(night, Names.person(game.name()), metadata.date(), metadata.number(), game.total());
            }
        }
        Integer table = nights.size() < MAX_NIGHTS_KEPT ? nights.putIfAbsent(night, tables) : nights.get(night);
        return table != null && table != tables;
    }
}
