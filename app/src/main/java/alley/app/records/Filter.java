package alley.app.records;

import alley.app.games.Games;
import alley.app.text.Names;
import alley.bowling.Bowler;
import alley.bowling.Rules;
import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Which games to look at. What is null or empty narrows nothing.
 *
 * @param rules for statistics, null means ten-pin, or the commonest rule set if there is no ten-pin
 */
public record Filter(
        @Nullable Bowler bowler,
        @Nullable LocalDate from,
        @Nullable LocalDate to,
        String centre,
        @Nullable Rules rules) {
    public static final Filter ALL = new Filter(null, null, null, "", null);

    public Filter of(@Nullable Bowler other) {
        return new Filter(other, from, to, centre, rules);
    }

    public Filter under(Rules other) {
        return new Filter(bowler, from, to, centre, other);
    }

    /** Everyone's games need a query of their own, or the one for a bowler couldn't use its index. */
    String where() {
        return " FROM counted_game g WHERE " + (bowler == null ? "?1 = 0" : Games.OF_BOWLER)
                + " AND (?2 = '' OR date >= ?2) AND (?3 = '' OR date <= ?3) AND (?4 = '' OR centre = ?4 COLLATE NOCASE) AND ?5 IN ('', rules)";
    }

    Object[] values() {
        return new Object[] {
            bowler == null ? 0 : bowler.id(),
            Objects.toString(from, ""),
            Objects.toString(to, ""),
            Names.tidy(centre),
            Objects.toString(rules, "")
        };
    }
}
