package alley.pocket.book;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds an imported file's finished games that the phone already has under another uid. */
final class DuplicateLineFinder {
    private final Map<String, List<ScorecardLine>> byContent = new HashMap<>();

    DuplicateLineFinder(ScoreBook book, List<ScorecardLine> file) {
        Set<String> inFile = new HashSet<>();
        file.forEach(line -> inFile.add(line.uid()));
        for (ScorecardLine line : book.record()) {
            if (line.score().complete() && !inFile.contains(line.uid())) {
                byContent
                        .computeIfAbsent(content(line), key -> new ArrayList<>())
                        .add(line);
            }
        }
    }

    private static String content(ScorecardLine line) {
        return line.name().toLowerCase(Locale.ROOT) + "|" + line.date() + "|"
                + line.score().rules() + "|" + line.score().total();
    }

    /**
     * Returns the stored duplicate of an imported game, or null. Each stored game is returned at most once. As on the
     * server, a bare total duplicates any game with that total on that day, unless their game numbers differ.
     */
    @Nullable
    ScorecardLine take(ScorecardLine line) {
        List<ScorecardLine> alike = byContent.getOrDefault(content(line), new ArrayList<>());
        for (int at = 0; at < alike.size(); at++) {
            ScorecardLine known = alike.get(at);
            int number = known.seat().number();
            boolean sameGame =
                    number == line.seat().number() || number == 0 || line.seat().number() == 0;
            boolean bareTotal = known.score().isTotalAlone() || line.score().isTotalAlone();
            if (sameGame
                    && line.score().complete()
                    && (bareTotal || marks(known).equals(marks(line)))) {
                return alike.remove(at);
            }
        }
        return null;
    }

    /** Returns the marks without the leaves, because only one of two duplicates may have recorded the leaves. */
    private static String marks(ScorecardLine line) {
        return String.valueOf(line.score().game());
    }
}
