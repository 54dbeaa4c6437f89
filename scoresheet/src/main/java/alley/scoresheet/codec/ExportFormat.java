package alley.scoresheet.codec;

import alley.bowling.Game;
import alley.bowling.Rules;
import alley.bowling.notation.Marks;
import alley.scoresheet.details.GameDetail;
import alley.scoresheet.details.GameDetails;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The export file format, which the server and the pocket share. Fields may be added at the end, but never changed. */
public final class ExportFormat {
    /** The fields that release 1.0.0 exported, with which every export file starts. */
    public static final List<String> FIRST_FIELDS =
            List.of("name", "date", "place", "game", "rules", "total", "marks", "thrown by");

    public static final List<String> FIELDS = List.of(
            "name",
            "date",
            "place",
            "game",
            "rules",
            "total",
            "marks",
            "thrown by",
            "lane",
            "ball",
            "pattern",
            "kind",
            "note",
            "uid",
            "revision");

    private ExportFormat() {}

    /**
     * One exported game.
     *
     * @param number the game's number within its night, or 0 if unknown
     * @param game the balls, or null if only the total is known
     * @param thrownBy who threw each ball, for a game that several bowlers shared
     */
    public record ExportedGame(
            String name,
            @Nullable Object date,
            int number,
            Rules rules,
            @Nullable Game game,
            int total,
            String thrownBy,
            GameDetails details,
            String uid,
            int revision) {
        /** Returns a cell for each of the {@link #FIELDS}. */
        public List<@Nullable Object> cells() {
            return Arrays.<@Nullable Object>asList(
                    name,
                    date,
                    details.get(GameDetail.PLACE),
                    number == 0 ? null : number,
                    rules.name(),
                    total,
                    game == null ? "" : marks(game),
                    thrownBy,
                    valueOrNull(GameDetail.LANE),
                    valueOrNull(GameDetail.BALL),
                    valueOrNull(GameDetail.PATTERN),
                    valueOrNull(GameDetail.KIND),
                    valueOrNull(GameDetail.NOTE),
                    uid,
                    revision);
        }

        private @Nullable String valueOrNull(GameDetail detail) {
            return details.get(detail).isEmpty() ? null : details.get(detail);
        }
    }

    /** Returns a game's marks in square brackets, which stop a spreadsheet from reading them as a date or a formula. */
    public static String marks(Game game) {
        return "[" + Marks.write(game) + "]";
    }
}
