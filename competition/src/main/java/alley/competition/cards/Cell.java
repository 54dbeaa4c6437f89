package alley.competition.cards;

/**
 * One bowler's game on a card, with all that is known of it.
 *
 * @param lanes what the lanes say now
 * @param player the number, in that game's match, of the line that the lanes' score comes from, or -1
 * @param given the score from the cell's one source
 * @param counted the same, unless the line-up has no place for it
 */
public record Cell(Score typed, Score lanes, int player, Score given, Score counted) {
    /** The source of a score: what was typed; or else, in a published week, what was recorded; or else the lanes. */
    static Cell of(CardLine line, int game, boolean published, Score lanes, int player) {
        Score typed = line.typed(game);
        Score untyped = published ? line.recorded(game) : lanes;
        Score given = typed.isPending() ? untyped : typed;
        return new Cell(typed, lanes, player, given, given);
    }

    public boolean isTyped() {
        return !typed.isPending();
    }

    /** Whether the lanes have another score than the one that is given. */
    public boolean lanesDiffer() {
        return !lanes.equals(given) && (lanes.isPresent() || (!lanes.isPending() && given.isPresent()));
    }

    /** Whether the lanes have changed since the week was published, which the host has yet to accept. */
    public boolean isWaiting() {
        return !isTyped() && lanesDiffer();
    }

    public Cell uncounted() {
        return new Cell(typed, lanes, player, given, Score.NONE);
    }
}
