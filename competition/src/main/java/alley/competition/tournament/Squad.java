package alley.competition.tournament;

import alley.competition.core.Competition;
import alley.competition.core.SessionDetails;
import alley.competition.roster.BowlerId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * A squad: a group of entries that bowl one event at the same time. Shared code knows a squad by its session number.
 *
 * @param name distinguishes the squads of one event, and may be empty
 * @param match the number of the stepladder match that the squad bowls or decides, from 1, or else 0
 */
public record Squad(String event, String name, int match, boolean isRollOff, Seeds seeds, LaneMoves moves)
        implements SessionDetails.SessionPlan {
    /** The number of roll-off games on a card. Entries that are still tied after them bowl the last game again. */
    public static final int ROLL_OFF_TRIES = 3;

    /** Sorts squads whose names are {@link #isCounted numbers or letters}, so that 2 comes before 10. */
    public static final Comparator<Squad> BY_NAME = Comparator.comparingInt(
                    (Squad squad) -> squad.name().length())
            .thenComparing(Squad::name, String.CASE_INSENSITIVE_ORDER);

    /**
     * The entries of a round, each identified by one bowler. Both lists are empty for an imported squad.
     *
     * @param field the entries that were put in the round, best first
     * @param due the entries that the scores advanced when the director last confirmed the round
     */
    public record Seeds(List<BowlerId> field, List<BowlerId> due) {
        public static final Seeds NONE = new Seeds(List.of(), List.of());
    }

    /**
     * How the bowlers change lanes between games.
     *
     * @param right how many of the lanes in use everyone moves to the right after each game
     * @param game the game, from 1, to which the lanes on the cards apply
     */
    public record LaneMoves(int right, int game) {
        public static final LaneMoves NONE = new LaneMoves(0, 1);

        /** Returns the lane on which the bowlers whose card says {@code lane} bowl game number {@code other}. */
        public int laneIn(int other, int lane, List<Integer> inUse) {
            return inUse.contains(lane)
                    ? inUse.get(Math.floorMod(inUse.indexOf(lane) + right * (other - game), inUse.size()))
                    : lane;
        }
    }

    public static Squad of(String event, String name) {
        return new Squad(event, name, 0, false, Seeds.NONE, LaneMoves.NONE);
    }

    public static Optional<Squad> in(Competition competition, int session) {
        return competition.details(session).plan() instanceof Squad squad ? Optional.of(squad) : Optional.empty();
    }

    /** Returns every squad by its session number. */
    public static SortedMap<Integer, Squad> all(Competition competition) {
        SortedMap<Integer, Squad> squads = new TreeMap<>();
        for (int session : competition.detailsBySession().keySet()) {
            in(competition, session).ifPresent(squad -> squads.put(session, squad));
        }
        return squads;
    }

    /** Whether the squad's name is empty, a number or a single letter. */
    public boolean isCounted() {
        return name.matches("[0-9]*|[A-Za-z]");
    }

    public boolean isSameAs(Squad other) {
        return event.equals(other.event)
                && name.equals(other.name)
                && match == other.match
                && isRollOff == other.isRollOff;
    }

    public Squad named(String otherEvent, String otherName) {
        return new Squad(otherEvent, otherName, match, isRollOff, seeds, moves);
    }

    public Squad with(Seeds others) {
        return new Squad(event, name, match, isRollOff, others, moves);
    }

    public Squad with(LaneMoves others) {
        return new Squad(event, name, match, isRollOff, seeds, others);
    }

    @Override
    public List<BowlerId> seeded() {
        return seeds.field();
    }

    @Override
    public Squad withIds(UnaryOperator<BowlerId> currentId) {
        return with(new Seeds(
                seeds.field().stream().map(currentId).toList(),
                seeds.due().stream().map(currentId).toList()));
    }
}
