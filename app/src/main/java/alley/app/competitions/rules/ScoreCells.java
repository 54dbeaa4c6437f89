package alley.app.competitions.rules;

import alley.app.sheets.CellText;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Rules;
import alley.competition.cards.Score;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a game's cell, as it is typed or stored. */
public final class ScoreCells {
    private static final Map<String, Score> WORDS = new HashMap<>();

    static {
        Map.of(
                        Score.NONE,
                        ",-,–,—,dnb,불참",
                        Score.PENDING,
                        "pending,postponed,연기",
                        Score.ABSENT,
                        "absent,abs,a,blind,b,결석,ㅁ",
                        Score.VACANT,
                        "vacant,vacancy,vac,v,결원,ㅍ")
                .forEach((score, words) ->
                        Stream.of(words.split(",", -1)).forEach(word -> WORDS.put(Names.key(word), score)));
    }

    private ScoreCells() {}

    /** A cell of the grid, where an empty box is a game that has no entry. */
    public static Score typed(String box, Rules rules) {
        return box.isBlank() ? Score.PENDING : read(box.strip(), rules);
    }

    public static String inBox(Score score) {
        if (score.isPending()) {
            return "";
        }
        return score.equals(Score.NONE) ? "-" : score.toString();
    }

    /** A cell of a file, where an empty one is a game that was not bowled. */
    public static Score read(String cell, Rules rules) {
        String text = cell.chars().allMatch(c -> c >= '0' && c <= '9')
                ? cell
                : Names.key(cell).replaceFirst("(?<=\\p{L})\\.$", "");
        boolean teamOnly = text.startsWith("t");
        int pins = CellText.number(teamOnly ? text.substring(1).strip() : text).orElse(-1);
        if (pins >= 0 && pins <= rules.perfectScore()) {
            return new Score(teamOnly ? Score.ScoreType.TEAM_ONLY : Score.ScoreType.BOWLED, pins);
        }
        return Optional.ofNullable(WORDS.get(text))
                .orElseThrow(() -> new Problem("league.bad-score", CellText.shortened(cell), rules.perfectScore()));
    }
}
