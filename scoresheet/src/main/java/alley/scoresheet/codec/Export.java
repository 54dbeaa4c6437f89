package alley.scoresheet.codec;

import alley.bowling.Game;
import alley.bowling.Rules;
import alley.bowling.notation.Marks;
import alley.scoresheet.details.Detail;
import alley.scoresheet.details.Details;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of an export, which Alley and the pocket both write and read. Fields may be added at the end, and never changed. */
public final class Export {
    /** The fields of release 1.0.0. */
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

    private Export() {}

    /**
     * One game.
     *
     * @param number which game of its night it was, or 0
     * @param game null if only its total is known
     * @param thrownBy for a shared game, the name on each ball
     */
    public record Row(
            String name,
            @Nullable Object date,
            int number,
            Rules rules,
            @Nullable Game game,
            int total,
            String thrownBy,
            Details details,
            String uid,
            int revision) {
        /** A cell for each of the {@link #FIELDS}. */
        public List<@Nullable Object> cells() {
            return Arrays.<@Nullable Object>asList(
                    name,
                    date,
                    details.get(Detail.PLACE),
                    number == 0 ? null : number,
                    rules.name(),
                    total,
                    game == null ? "" : marks(game),
                    thrownBy,
                    known(Detail.LANE),
                    known(Detail.BALL),
                    known(Detail.PATTERN),
                    known(Detail.KIND),
                    known(Detail.NOTE),
                    uid,
                    revision);
        }

        private @Nullable String known(Detail detail) {
            return details.get(detail).isEmpty() ? null : details.get(detail);
        }
    }

    /** Square brackets only group, and keep a spreadsheet from making a date or a formula of marks. */
    public static String marks(Game game) {
        return "[" + Marks.write(game) + "]";
    }
}
