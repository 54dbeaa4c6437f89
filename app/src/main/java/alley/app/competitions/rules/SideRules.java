package alley.app.competitions.rules;

import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.competition.figures.Bests;
import alley.competition.money.Sharing;
import alley.competition.money.Stake;
import alley.competition.side.Bracket;
import alley.competition.side.Side;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** The rules of side games, and the money that they have in common with events, from their text and back. */
public final class SideRules {
    public static final int MOST_ITEMS = 40;

    /** The settings that hold a stake. */
    record StakeKeys(Setting fee, Setting added, Setting prizes, Setting percents) {
        static final StakeKeys OF_SIDE =
                new StakeKeys(Setting.SIDE_FEE, Setting.SIDE_ADDED, Setting.SIDE_PRIZES, Setting.SIDE_PERCENTS);
        static final StakeKeys OF_EVENT =
                new StakeKeys(Setting.EVENT_FEE, Setting.EVENT_ADDED, Setting.EVENT_PRIZES, Setting.EVENT_PERCENTS);

        Stake read(Settings item) {
            Stake stake = new Stake(
                    item.whole(fee),
                    item.whole(added),
                    item.amounts(prizes),
                    item.amounts(percents).stream().map(Long::intValue).toList());
            require(stake.prizes().isEmpty() || stake.percents().isEmpty(), "side.prizes-or-percents");
            require(Bests.sum(stake.percents()) <= 100, "side.over-100", Bests.sum(stake.percents()));
            return stake;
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

    static void require(boolean holds, String otherwise, Object... facts) {
        if (!holds) {
            throw new Problem(otherwise, facts);
        }
    }

    /** Reads each table of a list, and tells a fault with the table's name and line. No two may have one name. */
    static <T> List<T> each(List<Settings> items, Setting name, Function<Settings, T> read) {
        require(items.size() <= MOST_ITEMS, "side.too-many", MOST_ITEMS);
        Set<String> names = new HashSet<>();
        List<T> all = new ArrayList<>();
        for (Settings item : items) {
            try {
                require(!item.is(name, "") && !item.text(name).matches(".*[;*].*"), "side.needs-name");
                require(names.add(Names.key(item.text(name))), "league.taken", item.text(name));
                all.add(read.apply(item));
            } catch (Problem fault) {
                throw placed(item, name, fault);
            }
        }
        return all;
    }

    static Problem placed(Settings item, Setting name, Problem fault) {
        Object named = item.is(name, "") ? fault : Message.of("common.in-file", item.text(name), fault);
        return item.line() == 0 ? new Problem("common.plain", named) : new Problem("side.at-line", item.line(), named);
    }

    /** Those of a format with one sitting a week. */
    static List<Side> read(Settings text) {
        require(text.list(Settings.EVENTS).isEmpty(), "tournament.events-elsewhere");
        return read(text, item -> "", event -> text.whole(Setting.GAMES));
    }

    /**
     * Reads the side games.
     *
     * @param event gives the name of the event whose games a table uses
     * @param games how many games that has
     */
    static List<Side> read(Settings text, Function<Settings, String> event, ToIntFunction<String> games) {
        return each(text.list(Settings.SIDES), Setting.SIDE_NAME, item -> {
            Side side = new Side(
                    item.text(Setting.SIDE_NAME),
                    Settings.constant(Side.Kind.class, item.text(Setting.SIDE_KIND)),
                    event.apply(item),
                    item.is(Setting.SIDE_SCRATCH, "true"),
                    StakeKeys.OF_SIDE.read(item),
                    item.whole(Setting.LIVES));
            if (side.kind().isBrackets()) {
                Stake stake = side.stake();
                require(games.applyAsInt(side.event()) >= Bracket.GAMES, "side.needs-three-games");
                require(
                        stake.fee() == 0 || Sharing.sum(stake.prizes()) <= Bracket.SIZE * stake.fee() + stake.added(),
                        "side.above-the-pot");
            }
            return side;
        });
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
