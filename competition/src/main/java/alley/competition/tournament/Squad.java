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
 * One sitting of a tournament's event.
 *
 * @param name tells it from the event's other squads, and may be empty
 * @param match which of a stepladder's matches it is or decides, from 1, or else 0
 */
public record Squad(String event, String name, int match, boolean isRollOff, Seeds seeds, LaneMoves moves)
        implements SessionDetails.SessionPlan {
    /** So many tries can be written down. Those who are still level after them bowl the last again. */
    public static final int ROLL_OFF_TRIES = 3;

    /** The order of squads that are {@link #isCounted counted}. */
    public static final Comparator<Squad> BY_NAME = Comparator.comparingInt(
                    (Squad squad) -> squad.name().length())
            .thenComparing(Squad::name, String.CASE_INSENSITIVE_ORDER);

    /**
     * Who is in a round, each entry by one of its bowlers. Both are empty where only the cards say so, as after an import.
     *
     * @param field those who were put in it, best first
     * @param due those whom the scores sent on when the director last looked
     */
    public record Seeds(List<BowlerId> field, List<BowlerId> due) {
        public static final Seeds NONE = new Seeds(List.of(), List.of());
    }

    /**
     * How everyone changes lanes.
     *
     * @param right by how many of the lanes in use after each game
     * @param game the one that the cards' lanes are for, from 1
     */
    public record LaneMoves(int right, int game) {
        public static final LaneMoves NONE = new LaneMoves(0, 1);

        /** Where those who are now on one of these lanes bowl some game. */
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

    /** Every squad, by its week. */
    public static SortedMap<Integer, Squad> all(Competition competition) {
        SortedMap<Integer, Squad> squads = new TreeMap<>();
        competition
                .detailsBySession()
                .keySet()
                .forEach(session -> in(competition, session).ifPresent(squad -> squads.put(session, squad)));
        return squads;
    }

    /** Whether its name is only a number or a letter. */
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
    public Squad withIds(UnaryOperator<BowlerId> today) {
        return with(new Seeds(
                seeds.field().stream().map(today).toList(),
                seeds.due().stream().map(today).toList()));
    }
}
