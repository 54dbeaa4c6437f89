package alley.pocket.book;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the finished games of a file that the phone has under another uid. Each answers for one game of the file at most. */
final class Twins {
    private final Map<String, List<Line>> byContent = new HashMap<>();

    Twins(Book book, List<Line> file) {
        Set<String> inFile = new HashSet<>();
        file.forEach(line -> inFile.add(line.uid()));
        for (Line line : book.record()) {
            if (line.score().complete() && !inFile.contains(line.uid())) {
                byContent
                        .computeIfAbsent(content(line), key -> new ArrayList<>())
                        .add(line);
            }
        }
    }

    private static String content(Line line) {
        return line.name().toLowerCase(Locale.ROOT) + "|" + line.date() + "|"
                + line.score().rules() + "|" + line.score().total();
    }

    /** As in Alley, a total is the twin of any game with that total that day, unless their numbers differ. */
    @Nullable
    Line take(Line line) {
        List<Line> alike = byContent.getOrDefault(content(line), new ArrayList<>());
        for (int at = 0; at < alike.size(); at++) {
            Line known = alike.get(at);
            int number = known.seat().number();
            boolean sameGame =
                    number == line.seat().number() || number == 0 || line.seat().number() == 0;
            if (sameGame
                    && line.score().complete()
                    && (known.score().isTotalAlone()
                            || line.score().isTotalAlone()
                            || marks(known).equals(marks(line)))) {
                return alike.remove(at);
            }
        }
        return null;
    }

    /** One may have the leaves that the other lacks. */
    private static String marks(Line line) {
        return String.valueOf(line.score().game());
    }
}
