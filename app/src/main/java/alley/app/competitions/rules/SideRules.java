package alley.app.competitions.rules;

import alley.competition.money.Stake;
import alley.competition.side.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The rules of side games, and the money that they have in common with events, from their text and back. */
final class SideRules {

    /** The settings that hold a stake. */
    record StakeKeys(Setting fee, Setting added, Setting prizes, Setting percents) {
        static final StakeKeys OF_SIDE =
                new StakeKeys(Setting.SIDE_FEE, Setting.SIDE_ADDED, Setting.SIDE_PRIZES, Setting.SIDE_PERCENTS);
        static final StakeKeys OF_EVENT =
                new StakeKeys(Setting.EVENT_FEE, Setting.EVENT_ADDED, Setting.EVENT_PRIZES, Setting.EVENT_PERCENTS);

        Stake read(Settings item) {
            return new Stake(
                    item.whole(fee),
                    item.whole(added),
                    item.amounts(prizes),
                    item.amounts(percents).stream().map(Long::intValue).toList());
        }

        Settings write(Stake stake) {
            return Settings.NONE
                    .with(fee, stake.fee())
                    .with(added, stake.added())
                    .with(prizes, stake.prizes())
                    .with(percents, stake.percents());
        }
    }

    private SideRules() {}

    /** A side game that names no event uses the first, where the format has events. */
    static List<Side> read(Settings text) {
        List<Side> sides = new ArrayList<>();
        for (Settings item : text.list(Settings.SIDES)) {
            sides.add(new Side(
                    item.text(Setting.SIDE_NAME),
                    Settings.constant(Side.Kind.class, item.text(Setting.SIDE_KIND)),
                    eventOf(item, text)
                            .map(event -> event.text(Setting.EVENT_NAME))
                            .orElse(""),
                    item.is(Setting.SIDE_SCRATCH, "true"),
                    StakeKeys.OF_SIDE.read(item),
                    item.whole(Setting.LIVES)));
        }
        return sides;
    }

    static Optional<Settings> eventOf(Settings side, Settings text) {
        return side.is(Setting.SIDE_EVENT, "")
                ? text.list(Settings.EVENTS).stream().findFirst()
                : text.item(Settings.EVENTS, side.text(Setting.SIDE_EVENT));
    }

    static Settings write(List<Side> sides) {
        return Settings.NONE.withList(
                Settings.SIDES,
                sides.stream()
                        .map(side -> StakeKeys.OF_SIDE
                                .write(side.stake())
                                .with(Setting.SIDE_NAME, side.name())
                                .with(Setting.SIDE_KIND, side.kind())
                                .with(Setting.SIDE_EVENT, side.event())
                                .with(Setting.SIDE_SCRATCH, side.scratch())
                                .with(Setting.LIVES, side.lives()))
                        .toList());
    }
}
