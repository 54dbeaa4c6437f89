package alley.bowling;

import java.util.ArrayList;
import java.util.List;

/**
 * The order in which the bowlers of a {@link Player} take frames. Only a Baker team has more than one bowler.
 *
 * @param shift an offset into the order, which keeps the current frame with its bowler when a latecomer joins
 */
record BowlerRotation(List<Bowler> bowlers, int shift, List<Bowler> replaced) {
    static BowlerRotation of(List<Bowler> bowlers) {
        return new BowlerRotation(List.copyOf(bowlers), 0, List.of());
    }

    Bowler inFrame(int frame) {
        return bowlers.get(seatIn(frame));
    }

    private int seatIn(int frame) {
        return Math.floorMod(frame - 1 + shift, bowlers.size());
    }

    BowlerRotation renaming(Bowler wrong, Bowler right) {
        if (!bowlers.contains(wrong)) {
            throw Refusal.of(Refusal.Code.NO_SUCH_PLAYER);
        }
        return new BowlerRotation(
                bowlers.stream().map(each -> each.equals(wrong) ? right : each).toList(), shift, replaced);
    }

    BowlerRotation substituting(Bowler out, Bowler in) {
        return new BowlerRotation(renaming(out, in).bowlers(), shift, with(replaced, out));
    }

    /** Adds a latecomer to the end of the order, without changing who bowls the given frame. */
    BowlerRotation joining(Bowler latecomer, int frame) {
        if (bowlers.size() < 2 || bowlers.size() == Game.FRAMES) {
            throw Refusal.of(Refusal.Code.BAKER_SIZE).with("most", Game.FRAMES);
        }
        return new BowlerRotation(with(bowlers, latecomer), seatIn(frame) - (frame - 1), replaced);
    }

    private static List<Bowler> with(List<Bowler> bowlers, Bowler more) {
        List<Bowler> all = new ArrayList<>(bowlers);
        all.add(more);
        return List.copyOf(all);
    }
}
